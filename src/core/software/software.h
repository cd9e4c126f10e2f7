/* Drawing in software. A target is cut into upright strips, and each strip takes three steps:
 *
 *   1. Map: find the column of the sheet under each pixel across.
 *   2. Find stripes: sets of rows that show the same thing.
 *   3. Put: sample each block of a stripe once, and copy or blend it to all the stripe's rows.
 *
 * A "line" is a row of the sheet. The loops that touch pixels are the kernels. */

#pragma once

#include "mapping.h"
#include "vector.h"

/* The widest strips that keep within 32 KiB of stack. Unoptimised kernels take 13 of those. */
#define NFI_STRIP 2048
#ifdef __OPTIMIZE__
#define NFI_LINEAR_STRIP 512
#else
#define NFI_LINEAR_STRIP 256
#endif

#define NFI_WEIGHT_BITS 23 /* a float holds such a fraction exactly */

#ifdef __GNUC__
#define NFI_ALIGNED __attribute__ ((aligned (32)))
#define NFI_UNROLLED _Pragma ("GCC unroll 4")
#define NFI_NOT_UNROLLED _Pragma ("GCC unroll 1")
#define NFI_PREFETCH(address) __builtin_prefetch ((const void *) (address))
#else
#define NFI_ALIGNED
#define NFI_UNROLLED
#define NFI_NOT_UNROLLED
#define NFI_PREFETCH(address) (void) (address)
#endif

/* A strip is whole blocks, and then up to two short ones, whose vectors overlap to fit. Arrays with
 * an entry for each pixel are laid out likewise, so they have room for one more block. */
typedef struct NfiStrip
{
  int whole, end;         /* where those two kinds of block end, in such an array */
  int short_x[NFI_BLOCK]; /* where each vector of the short ones is in the strip */
} NfiStrip;

/* The ways to fetch the vectors of a block from a line, fastest first. */
typedef enum NfiFetch
{
  NFI_LOAD,    /* each is pixels in order */
  NFI_SHUFFLE, /* each comes from a few neighbouring pixels */
  NFI_GATHER
} NfiFetch;

/* Where the pixels of a strip are in a line. */
typedef struct NfiMap
{
  int *columns;     /* of each pixel; for a shuffle, in the form that it takes */
  int *starts;      /* of each vector that is loaded or shuffled, at a quarter of its index */
  uint8_t *fetches; /* of each block */
} NfiMap;

/* A line that has been filtered across, with bits to spare for filtering down. */
typedef struct NfiMixedLine
{
  NFI_ALIGNED uint32_t even[NFI_LINEAR_STRIP + NFI_BLOCK], odd[NFI_LINEAR_STRIP + NFI_BLOCK],
    alpha[NFI_LINEAR_STRIP + NFI_BLOCK];
  int number;
  bool needs_weighing; /* it has straight alpha, and is not all opaque */
} NfiMixedLine;

/* Evenly spaced rows of the screen that show one line or, when filtering, one mix of two. */
typedef struct NfiStripe
{
  const uint8_t *line;
  uint8_t *screen;
  int height;
} NfiStripe;

/* The two lines that a filtered stripe lies between. */
typedef struct NfiMix
{
  const NfiMixedLine *above, *below;
  int weight; /* of the one below */
} NfiMix;

/* What all the stripes of a strip share. */
typedef struct NfiJob
{
  NfiStrip strip;
  NfiMap maps[2]; /* the linear filter has a second, for each pixel's other neighbour */
  int *weights;   /* of that neighbour */
  NfDrawOptions options;
  ptrdiff_t stride; /* between the rows of a stripe */
  bool streams;     /* write past the cache; every row then starts on a cache line */
} NfiJob;

/* The stripe that is being put, with copies from the job that stores cannot alias. */
typedef struct NfiRows
{
  NfiStripe stripe;
  NfiMap map;
  NfiMix mix;
  NfBlend blend;
  bool filtered, weighs, tints, streams;
  ptrdiff_t stride, ahead; /* the second is to the next stripe */
} NfiRows;

typedef struct NfiKernels
{
  int lanes;
  void (*arrange) (int *values, const NfiStrip *strip);
  void (*plan) (const NfiMap *map, const NfiStrip *strip, int line_width);
  void (*mix_across) (const NfiJob *job, const uint8_t *line, NfiMixedLine *mixed);
  void (*put_nearest) (const NfiJob *job, const NfiStripe *stripes, const NfiStripe *end);
  void (*put_linear) (const NfiJob *job, const NfiStripe *stripe, const NfiMix *mix);
} NfiKernels;

NFI_PRIVATE NfiKernels nfv_kernels (void);
NFI_PRIVATE NfiKernels nfi_choose_kernels (int width);
NFI_PRIVATE bool nfi_outgrows_cache (int64_t pixels);

#define nfi_weighs(mix) ((mix)->above->needs_weighing || (mix)->below->needs_weighing)

static inline ptrdiff_t
nfi_bytes (int pixels)
{
  return (ptrdiff_t) pixels * 4;
}

static inline int
nfi_pixel (const void *line, int x)
{
  int32_t pixel;

  memcpy (&pixel, (const uint8_t *) line + nfi_bytes (x), sizeof pixel);
  return pixel;
}
