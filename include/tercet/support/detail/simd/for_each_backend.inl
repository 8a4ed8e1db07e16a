// Compiles the file named by TERCET_DETAIL_KERNEL once for each vector backend of this CPU family,
// in that backend's namespace and with its instructions enabled. So a plain -O2 build holds them
// all, and chooses at run time. A kernel file includes only other kernel files.
#pragma push_macro("TERCET_DETAIL_KERNEL")
#include "tercet/support/detail/simd/for_main_backend.inl"
#pragma pop_macro("TERCET_DETAIL_KERNEL")
#include "tercet/support/detail/simd/for_other_backends.inl"
