"""The headers as one file, and without exceptions."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import tercet

ROOT = Path(__file__).parents[3]


def build(folder, source, *flags):
    compiler = [os.environ.get("CXX", "c++"), "-std=c++20", "-Wall", "-Werror", *flags]
    program = folder / "program"
    subprocess.run([*compiler, "-xc++", "-", "-o", program], input=source, text=True, check=True)
    return program


def test_the_single_header_stands_alone_and_has_the_vector_code(tmp_path):
    header = tmp_path / "tercet-core.hpp"
    subprocess.run([sys.executable, ROOT / "scripts/single_header.py", header], check=True)
    source = f"""{header.read_text("utf-8")}
        #include "{header}"
        using namespace tercet;
        static_assert(has_set("1111 2222 3333"_board));
        int main() {{
          for (const Backend backend : backends())
            std::printf("%s %zu\\n", name_of(backend).data(),
                        find_sets(full_deck(), backend).size());
        }}"""
    output = subprocess.check_output([build(tmp_path, source)], text=True)
    assert output.splitlines() == [f"{backend} 1080" for backend in tercet.backends()]


def test_without_exceptions_an_error_aborts_with_its_message(tmp_path):
    source = """
        #include <tercet/batch.hpp>
        #include <tercet/game.hpp>
        #include <tercet/math.hpp>
        using namespace tercet;
        int main(int, char** argv) {
          const std::uint8_t board[]{0, 1, 1};
          std::uint16_t count[1];
          if (*argv[1] == 'g') read_record(write_record(Game())).undo();
          if (*argv[1] == 'b') count_sets(board, 3, count);
          if (*argv[1] == 'm') census(99);
        }"""
    flags = ["-fno-exceptions", "-DTERCET_SCALAR_ONLY", "-pthread", f"-I{ROOT}/include"]
    program = build(tmp_path, source, *flags)
    for area, cause in {"game": "no move to undo", "batch": "1112", "math": "99"}.items():
        result = subprocess.run([program, area], capture_output=True, text=True, cwd=tmp_path)
        assert result.returncode == -signal.SIGABRT
        assert result.stderr.startswith("tercet: ")
        assert cause in result.stderr


def test_the_example_server_outlasts_bad_lines_without_exceptions(tmp_path):
    flags = ["-fno-exceptions", "-DTERCET_SCALAR_ONLY", f"-I{ROOT}/include", "-Werror"]
    flags += ["-Wshadow", "-Wconversion", "-Wsign-conversion", "-Wold-style-cast"]
    program = build(tmp_path, (ROOT / "examples/game_server.cpp").read_text(), *flags)
    talk = {
        b"7 hint": b"start with 0 or 1",
        b"0 deal": b"there is a SET to find first",
        b"0 claim \xff\0": b"say hint, deal, or claim and three codes",
        b"0 claim" + b" 1122" * 9: b"say hint, deal, or claim and three codes",
        b"0 claim 1122": b"in standard a claim is 3 cards, not 1",
        b"0 claim 1122 1122 1122": b"card 1122 is in the claim twice",
        b"1 claim 1122 2212 3332": b"a SET",
        b"0 claim 1122 2212 3332": b"card 1122 is not on the table",
    }
    output = subprocess.check_output([program], input=b"\n".join(talk))
    assert output.splitlines()[1::2] == list(talk.values())
