// for_main_backend.inl, for the backends of all_backends.hpp.
// NOLINTBEGIN(readability-duplicate-include)
#if defined(TERCET_DETAIL_X86)
TERCET_DETAIL_BEGIN_TARGET(TERCET_DETAIL_SSE4)
namespace tercet::detail::sse4 {
#include TERCET_DETAIL_KERNEL
}
TERCET_DETAIL_END_TARGET

TERCET_DETAIL_BEGIN_TARGET(TERCET_DETAIL_AVX512)
namespace tercet::detail::avx512 {
#include TERCET_DETAIL_KERNEL
}
TERCET_DETAIL_END_TARGET
#endif
// NOLINTEND(readability-duplicate-include)
#undef TERCET_DETAIL_KERNEL
