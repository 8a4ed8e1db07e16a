// Compiles the file named by TERCET_DETAIL_KERNEL once for each vector backend of this CPU family,
// in that backend's namespace and with its instructions enabled. So a plain -O2 build holds them
// all, and chooses at run time. A kernel file includes nothing itself.
// NOLINTBEGIN(readability-duplicate-include)
#if defined(TERCET_DETAIL_X86)

TERCET_DETAIL_BEGIN_TARGET(TERCET_DETAIL_AVX2)
namespace tercet::detail::avx2 {
#include TERCET_DETAIL_KERNEL
}
TERCET_DETAIL_END_TARGET

TERCET_DETAIL_BEGIN_TARGET(TERCET_DETAIL_AVX512)
namespace tercet::detail::avx512 {
#include TERCET_DETAIL_KERNEL
}
TERCET_DETAIL_END_TARGET

#elif defined(TERCET_DETAIL_NEON)

namespace tercet::detail::neon {
#include TERCET_DETAIL_KERNEL
}

#endif
// NOLINTEND(readability-duplicate-include)
#undef TERCET_DETAIL_KERNEL
