"""Every way to get tercet::tercet into a CMake project."""

import pytest

PROJECT = """\
cmake_minimum_required(VERSION 3.20)
project(user CXX)
{get_tercet}
add_executable(user main.cpp)
target_link_libraries(user PRIVATE tercet::tercet)
"""
PROGRAM = """\
#include <cstdio>
#include <tercet/core.hpp>
int main() { std::printf("%zu", tercet::count_sets(tercet::Board(tercet::full_deck()))); }
"""


@pytest.fixture
def build_and_run(tmp_path, run):
    def build_and_run(get_tercet, *options):
        (tmp_path / "CMakeLists.txt").write_text(PROJECT.format(get_tercet=get_tercet))
        (tmp_path / "main.cpp").write_text(PROGRAM)
        run("cmake", "-S", tmp_path, "-B", tmp_path / "build", *options)
        run("cmake", "--build", tmp_path / "build")
        return run(tmp_path / "build/user")

    return build_and_run


def test_find_package_after_installing(build_and_run, run, checkout, tmp_path):
    run("cmake", "-S", checkout, "-B", tmp_path / "tercet")
    run("cmake", "--install", tmp_path / "tercet", "--prefix", tmp_path / "prefix")
    prefix = f"-DCMAKE_PREFIX_PATH={tmp_path / 'prefix'}"
    assert build_and_run("find_package(tercet 0.1 REQUIRED)", prefix) == "1080"


def test_find_package_from_the_wheel(build_and_run, run, installed, tmp_path):
    program = "import tercet; print(tercet.get_cmake_dir())"
    folder = run(installed / "python", "-c", program, cwd=tmp_path).strip()
    assert build_and_run("find_package(tercet REQUIRED)", f"-Dtercet_DIR={folder}") == "1080"


def test_add_subdirectory(build_and_run, checkout):
    assert build_and_run(f'add_subdirectory("{checkout}" tercet)') == "1080"


def test_a_project_with_a_wheel_of_its_own_gets_only_the_headers(
    build_and_run, run, checkout, tmp_path
):
    assert build_and_run(f'add_subdirectory("{checkout}" tercet)', "-DSKBUILD=2") == "1080"
    run("cmake", "--install", tmp_path / "build", "--prefix", tmp_path / "wheel")
    assert not (tmp_path / "wheel").exists()
    assert not (tmp_path / "build/tercet/bindings").exists()


def test_fetch_content(build_and_run, checkout):
    get_tercet = f"""
include(FetchContent)
FetchContent_Declare(tercet SOURCE_DIR "{checkout}")
FetchContent_MakeAvailable(tercet)"""
    assert build_and_run(get_tercet) == "1080"
