// Compiles the file named by TERCET_DETAIL_KERNEL in the main backend's namespace, with its
// instructions enabled.
#if defined(TERCET_DETAIL_MAIN)
TERCET_DETAIL_BEGIN_MAIN
namespace tercet::detail::TERCET_DETAIL_MAIN {
#include TERCET_DETAIL_KERNEL
}
TERCET_DETAIL_END_MAIN
#endif
#undef TERCET_DETAIL_KERNEL
