/* The vector layer, which each instruction set below provides. An Nfv holds NFV_LANES pixels, each
 * in a 32-bit lane with alpha on top. An NfvFloat holds as many floats.
 *
 *   load, store      at any alignment
 *   stream           an aligned store that may bypass the cache
 *   splat            the same 32 bits in every lane; `splatf` takes a float
 *   gather           the pixels of a line at NFV_LANES columns
 *   shuffle          the same, quickly, for columns below NFV_REACH that `order` has encoded
 *   same             whether two vectors are wholly equal
 *   NAME8, 16, 32    unsigned arithmetic on parts of that many bits. `adds` saturates,
 *                    `mulhi` keeps a product's upper half, and `equal` gives all ones or zero
 *   div255           of each half: (a + a / 256) / 256
 *   float, int       conversions of signed lanes; `int` truncates
 *
 * Every operation gives the same bits in every set. */

#if defined(NINEFOLD_NO_SIMD)
#define NFI_PLAIN
#elif (defined(__aarch64__) && defined(__ARM_NEON) && !defined(__AARCH64EB__)) || \
  defined(_M_ARM64) || defined(_M_ARM64EC)
#define NFI_NEON
#elif defined(__SSE2__) || defined(_M_X64) || (defined(_M_IX86_FP) && _M_IX86_FP == 2)
#define NFI_SSE2
#elif defined(__wasm_simd128__)
#define NFI_WASM
#else
#define NFI_PLAIN
#endif

/* A block is the pixels that kernels take at once: the usual cache line. Plain C takes fewer,
 * or its unrolled loops would double the code. */
#ifdef NFI_PLAIN
#define NFI_BLOCK 4
#else
#define NFI_BLOCK 16
#endif

#define NFV_TARGET

/* Plain C on a big-endian processor turns each pixel round, to get alpha on top. */
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
#define NFI_SWAP __builtin_bswap32
#else
#define NFI_SWAP(pixels) (pixels)
#endif

/* Only x86 does these in a better way. */
#ifndef NFI_SSE2
#define nfv_stream nfv_store
#define nfv_div255(a) nfv_shr16 (nfv_add32 (a, nfv_shr16 (a, 8)), 8)
#endif
