// The deepest files are compiled, played and solved on the stack that macOS gives a thread.
#include <gtest/gtest.h>
#include <pthread.h>

#include <cstddef>
#include <string>

#include "rules/helpers.hpp"

namespace tercet::rules::testing {
namespace {

// AddressSanitizer pads every local variable.
#if defined(__SANITIZE_ADDRESS__)
constexpr std::size_t stack_bytes = 8 << 20;
#elif defined(__has_feature)
constexpr std::size_t stack_bytes = __has_feature(address_sanitizer) ? 8 << 20 : 512 << 10;
#else
constexpr std::size_t stack_bytes = 512 << 10;
#endif

/// Plays and solves the file in `text`, and leaves there "played" or the cause of its refusal.
void* try_file(void* text) {
  std::string& file = *static_cast<std::string*>(text);
  try {
    Match match(compile(file), {.seed = 1});
    EXPECT_EQ(solve(match, patient).result, Result::won);
    match.play("go");
    file = "played";
  } catch (const RuleError& error) {
    file = error.cause();
  }
  return nullptr;
}

std::string on_small_stack(const std::string& rules) {
  std::string file = little(rules);
  pthread_attr_t attributes;
  pthread_t thread;
  EXPECT_EQ(pthread_attr_init(&attributes), 0);
  EXPECT_EQ(pthread_attr_setstacksize(&attributes, stack_bytes), 0);
  if (pthread_create(&thread, &attributes, try_file, &file) == 0) pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
  return file;
}

/// `form` within itself, at each '@'.
std::string nested(const std::string& form, int times, const std::string& core) {
  std::string text = core;
  for (; times > 0; --times) text = replaced(form, {{"@", text.c_str()}});
  return text;
}

struct Form {
  const char* text;
  int deepest;          // How often it can stand within itself.
  int longest_in_lets;  // The same with a `let` for each, which the checker writes out.
};

constexpr Form forms[]{{"(@)", 195, 198},
                       {"-@", 195, 198},
                       {"0 + @", 195, 198},
                       {"min(@, 1)", 195, 198},
                       {"same(@)", 195, 198},
                       {"if n < 0 then 0 else @", 194, 198},
                       {"pile[@].key", 97, 132},
                       {"(1, 2)[@]", 194, 198},
                       {"sum(x in 1..1: @)", 193, 198},
                       {"highest(x in 1..1: @)", 193, 198},
                       {"count(x in 1..1 where @ > 0)", 65, 132},
                       {"deck.top(@).size", 97, 132},
                       {"sum(x in choose 1 of @..1: 1)", 48, 99},
                       {"if not n > (@) or true and 1 in 0..1 + 2 * 3 then 1 else 1", 38, 66}};

constexpr const char* lets = "let same(x) = x\nvar one = 1\n";

TEST(Nesting, EachFormOfValueIsPlayedUpToTheLimitAndRefusedPastIt) {
  for (const Form& form : forms) {
    const auto file = [&](int times) {
      return lets + ("move go { n = " + nested(form.text, times, "one") + "; win }");
    };
    EXPECT_EQ(on_small_stack(file(form.deepest)), "played") << form.text;
    EXPECT_EQ(on_small_stack(file(600)), "this is nested more than 200 deep") << form.text;
  }
}

std::string chain_of_lets(const char* form, int length) {
  std::string text = lets + std::string("let a0 = one\n");
  for (int i = 1; i <= length; ++i)
    text +=
        "let a" + std::to_string(i) + " = " + nested(form, 1, "a" + std::to_string(i - 1)) + "\n";
  return text + "let last = a" + std::to_string(length) + "\n";
}

TEST(Nesting, SoAreChainsOfLetsInTheDeepestBlocks) {
  for (const Form& form : forms) {
    const std::string rule = "move go { n = last; win }";
    EXPECT_EQ(on_small_stack(chain_of_lets(form.text, form.longest_in_lets) + rule), "played")
        << form.text;
  }
  const std::string too_deep = "this is nested too deep, with each 'let' written out";
  for (const char* block : {"if n == 0 { @ }", "for i in 1..1 { @ }", "repeat 1 { @ }"}) {
    const std::string rule = "move go { " + nested(block, 97, "n = last") + "; win }";
    EXPECT_EQ(on_small_stack(chain_of_lets("@", 397) + rule), "played") << block;
    EXPECT_EQ(on_small_stack(chain_of_lets("@", 398) + rule), too_deep) << block;
  }
}

TEST(Nesting, BlocksAndTheValuesInTheirTextsShareOneLimit) {
  const std::string send = "send \"{" + nested("(@)", 190, "1") + "}\"";
  for (const char* block : {"if n == 0 { @ }", "if n > 0 {} else @", "repeat 1 { @ }"}) {
    for (const int times : {95, 600}) {
      EXPECT_EQ(
          on_small_stack("move go { " + nested(block, times, "if true { " + send + " }") + " }"),
          "this is nested more than 200 deep")
          << block;
    }
  }
  EXPECT_EQ(on_small_stack("move go { " + nested("for i in 1..1 { @ }", 97, "require n == 0") +
                           "; win }"),
            "played");
}

TEST(Nesting, ProceduresShareTheLimitOfBlocks) {
  const auto file = [](int length) {
    std::string text = chain_of_lets("@", 397) + "procedure p0(x) { n = last }\n";
    for (int i = 1; i <= length; ++i)
      text += "procedure p" + std::to_string(i) + "(x) { do p" + std::to_string(i - 1) + "(x) }\n";
    return text + "move go { do p" + std::to_string(length) + "(1); win }";
  };
  EXPECT_EQ(on_small_stack(file(98)), "played");
  EXPECT_EQ(on_small_stack(file(99)), "this is nested too deep, with each procedure written out");
  EXPECT_EQ(on_small_stack("move go { " + nested("while n == 0 { @ }", 97, "n = 1") + "; win }"),
            "played");
  EXPECT_EQ(on_small_stack("zone z: at (" + nested("(@)", 190, "0.5") + ", 0)\nmove go { win }"),
            "played");
}

}  // namespace
}  // namespace tercet::rules::testing
