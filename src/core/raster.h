/* What the parts of software drawing share. A slice is drawn in upright strips, narrow enough for
 * the stack. Each distinct row of a strip is sampled once, and put wherever it shows. */

#include "private.h"

#define NFI_STRIP 2048
#define NFI_FILTERED_STRIP 256
#define NFI_BLOCK 8 /* the pixels in a vector */

/* MinGW's GCC does not align the stack for AVX. */
#if !defined(NINEFOLD_NO_SIMD) && defined(__GNUC__) && defined(__x86_64__) && \
  (defined(__clang__) || !defined(_WIN32))
#define NFI_AVX2 __attribute__ ((target ("avx2")))
#define NFI_INLINE __attribute__ ((always_inline)) inline
#else
#define NFI_INLINE inline
#endif

/* Premultiplied pixels, a channel at a time. */
typedef struct NfiBlock
{
  float channels[4][NFI_BLOCK];
} NfiBlock;

/* Rows of the screen that all get the same `width` pixels. */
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

typedef void (*NfiPut) (const NfiRows *rows, const uint8_t *in);

/* The loops that touch every pixel. */
typedef struct NfiKernels
{
  void (*gather) (uint8_t *out, const uint8_t *line, int line_width, const int *columns, int count);
  void (*mix_across) (NfiBlock *out, const NfiPairs *pairs, int blocks);
  void (*mix_down) (uint8_t *out,
                    const NfiBlock *above,
                    const NfiBlock *below,
                    float weight,
                    bool premultiplied,
                    int blocks);
  void (*tint) (uint8_t *pixels, NfColor tint, int count);
  NfiPut put[NF_OVER_PREMULTIPLIED + 1]; /* by NfBlend */
} NfiKernels;

typedef struct NfiFilter
{
  int first[NFI_FILTERED_STRIP], second[NFI_FILTERED_STRIP];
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
  union
  {
    int columns[NFI_STRIP];
    NfiFilter filter;
  } as;
} NfiSampler;

NFI_PRIVATE NfiKernels nfi_portable_kernels (void);
NFI_PRIVATE NfiKernels nfi_kernels (int width);
NFI_PRIVATE void nfi_sampler_aim (
  NfiSampler *sampler, const NfiLayout *layout, const NfTrack *row, NfBand strip, bool filtered);
NFI_PRIVATE void nfi_sample (NfiSampler *sampler, NfiTap line, uint8_t *out);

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
nfi_load (const uint8_t *bytes)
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
