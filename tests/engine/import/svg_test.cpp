#include "support/level_files.hpp"

namespace wallslide::test {
namespace {

TEST(SvgLevel, StartsAtTheGapThatItsLabelsName) {
  const auto start_with = [](const std::string& upper, const std::string& lower) {
    return parsed(
               "<svg><path fill='none' stroke='black' stroke-width='2' d='M20,0H80V60M60,60H0V0"
               "M20,0V40M40,20V60M60,0V40'/><text x='5' y='-4'>" +
               upper + "</text><text x='65' y='70'>" + lower + "</text></svg>")
        .start;
  };
  EXPECT_EQ(start_with("Start", "Finish"), at_cell(0, 0));
  EXPECT_EQ(start_with("Finish", "Start"), at_cell(3, 2));
  EXPECT_EQ(start_with("🏁", "🚶"), at_cell(3, 2));
}

/// The plan of a maze of 4 x 3 cells with something more in it.
Rows plan_with(const std::string& more) {
  return plan_of(parsed("<svg><g fill='none' stroke='black' stroke-width='2'><path d='M20,0H80V60M60,60H0V0"
                        "M20,0V40M40,20V60'/>" +
                        more + "</g></svg>"),
                 true);
}

TEST(SvgLevel, DrawsWhatItUsesButNoTextMarkerOrClipping) {
  const Rows plan = plan_with("<path d='M60,0V40'/>");
  EXPECT_NE(plan_with(""), plan);
  EXPECT_EQ(plan_with("<defs><path id='a' d='M0,0H40'/></defs><use href='#a' transform='translate(60) rotate(90)'/>"),
            plan);
  EXPECT_EQ(plan_with("<marker id='m'><path d='M0,20H20'/></marker><clipPath id='c'><path d='M0,40H20V60z'/></clipPath>"
                      "<path d='M60,0V40' marker-end='url(#m)' clip-path='url(#c)'/><text x='2' y='30'>WALL</text>"),
            plan);
}

}  // namespace
}  // namespace wallslide::test
