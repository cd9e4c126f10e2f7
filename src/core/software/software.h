/* What the parts of software drawing share. A slice is drawn in upright strips, narrow enough for
 * the stack. Each distinct row of a strip is sampled once, and put wherever it shows. */

#include "private.h"

#define NFI_STRIP 2048
#define NFI_FILTERED_STRIP 256
#define NFI_GROUP 4 /* the rows that vector code writes side by side */
#define NFI_BLOCK 8 /* the pixels in a vector */

/* MinGW's GCC does not align the stack for AVX. */
#if !defined(NINEFOLD_NO_SIMD) && defined(__GNUC__) && defined(__x86_64__) && \
  (defined(__clang__) || !defined(_WIN32))
#define NFI_AVX2 __attribute__ ((target ("avx2")))
#endif

#ifdef __GNUC__
#define NFI_INLINE __attribute__ ((always_inline)) inline
#define NFI_NOINLINE __attribute__ ((noinline))
#define NFI_ALIGNED __attribute__ ((aligned (32)))
#define NFI_UNROLLED _Pragma ("GCC unroll 8")
#else
#define NFI_INLINE inline
#define NFI_NOINLINE
#define NFI_ALIGNED
#define NFI_UNROLLED
#endif

/* The two lines of the sheet that the linear filter mixes, and the share of the second. */
typedef struct NfiTap
{
  int first, second;
  float weight;
} NfiTap;

/* Premultiplied pixels, a channel at a time. */
typedef struct NfiBlock
{
  NFI_ALIGNED float channels[4][NFI_BLOCK];
} NfiBlock;

/* Evenly spaced rows of the screen. */
typedef struct NfiRows
{
  uint8_t *pixels;
  ptrdiff_t stride;
  int width, height;
} NfiRows;

/* Part of a line of the sheet, under each column's first and second tap. */
typedef struct NfiPairs
{
  uint32_t first[NFI_FILTERED_STRIP], second[NFI_FILTERED_STRIP];
  float weights[NFI_FILTERED_STRIP];
  bool premultiplied;
} NfiPairs;

/* One or two runs of a line, each a block long, that hold all the pixels of a block. */
typedef struct NfiWindow
{
  int first, second; /* the columns where they start, or negative for none */
} NfiWindow;

/* Where the pixels of a strip are in a line of the sheet. */
typedef struct NfiColumns
{
  int *columns;       /* whole blocks, and then one more for the strip's last pixels */
  NfiWindow *windows; /* filled by `prepare`, which also rewrites the columns to suit */
  int blocks;
  bool all_windowed;
} NfiColumns;

/* The loops that touch every pixel. All but the last three work on whole blocks. */
typedef struct NfiKernels
{
  void (*prepare) (NfiColumns *map, int line_width); /* for `gather`; may be NULL */
  void (*gather) (uint32_t *out, const uint8_t *line, const NfiColumns *map);
  void (*mix_across) (NfiBlock *out, const NfiPairs *pairs, int blocks);
  void (*mix_down) (uint32_t *out,
                    const NfiBlock *above,
                    const NfiBlock *below,
                    float weight,
                    bool premultiplied,
                    int blocks);
  void (*tint) (uint32_t *pixels, NfColor tint, int blocks);
  void (*put) (const NfiRows *rows, const uint32_t *in, NfBlend blend); /* `in` on every row */
  /* `gather` and `put` in one, only for a map that is all windowed: with one line for every row,
   * and with a line for each. */
  void (*spread) (const NfiRows *rows, const uint8_t *line, const NfiColumns *map, NfBlend blend);
  void (*transfer) (const NfiRows *rows,
                    const uint8_t *const *lines,
                    const NfiColumns *map,
                    NfBlend blend);
} NfiKernels;

typedef struct NfiFilter
{
  NfiPairs pairs;
  int lines[2]; /* which lines of the sheet are in `mixed`: an even one and an odd one */
  NfiBlock mixed[2][NFI_FILTERED_STRIP / NFI_BLOCK];
} NfiFilter;

/* Makes the rows of one strip. */
typedef struct NfiSampler
{
  const NfBitmap *sheet;
  bool premultiplied;
  NfiKernels kernels;
  NfBand strip;
  NfFill fill;
  bool filtered;
  NfiColumns first, second; /* nearest sampling has only the first */
  NfiWindow windows[NFI_STRIP / NFI_BLOCK + 1];
  union
  {
    NFI_ALIGNED int columns[NFI_STRIP + NFI_BLOCK];
    struct
    {
      int columns[2][NFI_FILTERED_STRIP + NFI_BLOCK];
      NfiFilter filter;
    } linear;
  } as;
} NfiSampler;

NFI_PRIVATE void nfi_copy_rows (const NfiRows *rows, const uint32_t *in);
NFI_PRIVATE NfiKernels nfi_portable_kernels (void);
NFI_PRIVATE NfiKernels nfi_kernels (int width);
#ifdef NFI_AVX2
NFI_PRIVATE NFI_AVX2 void nfi_avx2_put (const NfiRows *rows, const uint32_t *in, NfBlend blend);
NFI_PRIVATE NFI_AVX2 void
nfi_avx2_spread (const NfiRows *rows, const uint8_t *line, const NfiColumns *map, NfBlend blend);
NFI_PRIVATE NFI_AVX2 void nfi_avx2_transfer (const NfiRows *rows,
                                             const uint8_t *const *lines,
                                             const NfiColumns *map,
                                             NfBlend blend);
#endif
NFI_PRIVATE void nfi_map_nearest (int *out, const NfiMapping *mapping, NfBand pixels);
NFI_PRIVATE void nfi_sampler_aim (
  NfiSampler *sampler, const NfiLayout *layout, const NfTrack *row, NfBand strip, bool filtered);
NFI_PRIVATE void nfi_sample_linear (NfiSampler *sampler, NfiTap line, uint32_t *out);

static inline ptrdiff_t
nfi_bytes (int pixels)
{
  return (ptrdiff_t) pixels * 4;
}

static inline ptrdiff_t
nfi_stride (const NfBitmap *bitmap)
{
  return bitmap->stride != 0 ? bitmap->stride : nfi_bytes (bitmap->width);
}

static inline uint8_t *
nfi_line (const NfBitmap *bitmap, int y)
{
  return (uint8_t *) bitmap->pixels + y * nfi_stride (bitmap);
}

static inline uint32_t
nfi_load (const void *bytes)
{
  uint32_t pixel;

  memcpy (&pixel, bytes, sizeof pixel);
  return pixel;
}

/* Where a channel is in a loaded pixel, in either byte order. Compilers fold this to a constant. */
static inline unsigned
nfi_shift (int channel)
{
  const uint8_t shifts[] = { 0, 8, 16, 24 };

  return (nfi_load (shifts) >> 8 * channel) & 255;
}

static inline int
nfi_channel (uint32_t pixel, int channel)
{
  return (int) (pixel >> nfi_shift (channel) & 255);
}

/* The alpha bits of a loaded pixel. */
static inline uint32_t
nfi_opaque (void)
{
  return UINT32_C (255) << nfi_shift (3);
}

static inline bool
nfi_block_matches (const uint32_t *pixels, uint32_t mask, uint32_t wanted)
{
  uint32_t differences = 0;

  for (int i = 0; i < NFI_BLOCK; i++)
    differences |= pixels[i] ^ wanted;
  return (differences & mask) == 0;
}

static inline NfiTap
nfi_cursor_tap (const NfiCursor *cursor, const NfiMapping *mapping)
{
  const double last = mapping->size - 1;
  double at = (double) cursor->at.whole + (double) cursor->at.rest * (1 / (double) cursor->unit);

  if (cursor->at.whole >= cursor->size)
    at = (double) cursor->wrap - at;
  at = mapping->inset ? at * (last / mapping->size) : at - 0.5;
  at = at > 0 ? at : 0;
  at = at < last ? at : last;

  const int first = mapping->origin + (int) at;
  const float weight = (float) (at - (int) at);
  const NfiTap tap = { first, first + (weight > 0), weight };

  return tap;
}
