/* ninefold.h: nine-slice layout and drawing in one file. MIT licence. */

#ifndef NINEFOLD_H
#define NINEFOLD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define NF_API extern "C"
#else
#define NF_API extern
#endif

#define NF_MAX_PINS 16
#define NF_MAX_SCALE 64
#define NF_MAX_TRACKS (2 * NF_MAX_PINS + 3)

typedef struct NfSize
{
  int w, h;
} NfSize;

typedef struct NfRect
{
  int x, y, w, h;
} NfRect;

typedef struct NfInsets
{
  int left, top, right, bottom;
} NfInsets;

typedef struct NfColor
{
  uint8_t r, g, b, a;
} NfColor;

/* The nine pieces, row by row. `NfSlice.hide` holds the bit `1 << piece` of each hidden one. */
typedef enum NfPiece
{
  NF_TOP_LEFT,
  NF_TOP,
  NF_TOP_RIGHT,
  NF_LEFT,
  NF_MIDDLE,
  NF_RIGHT,
  NF_BOTTOM_LEFT,
  NF_BOTTOM,
  NF_BOTTOM_RIGHT,
  NF_PIECE_COUNT
} NfPiece;

#define NF_HIDE(piece) (1u << (piece))

typedef enum NfFill
{
  NF_INHERIT, /* an edge follows its axis, and an axis stretches */
  NF_STRETCH,
  NF_TILE,
  NF_ROUND,
  NF_MIRROR
} NfFill;

/* `x` and `y` govern the centre and the two edges along that axis; the rest override one edge. */
typedef struct NfFills
{
  NfFill x, y, top, bottom, left, right;
} NfFills;

typedef enum NfAnchor
{
  NF_START,
  NF_CENTER,
  NF_END
} NfAnchor;

typedef struct NfAnchors
{
  NfAnchor x, y;
} NfAnchors;

/* A half-open range of columns or rows, relative to the slice's rectangle. */
typedef struct NfBand
{
  int from, to;
} NfBand;

/* Bands that keep their size: ascending, with at least one pixel of middle on either side. */
typedef struct NfBands
{
  int count;
  NfBand bands[NF_MAX_PINS];
} NfBands;

typedef struct NfPins
{
  NfBands x, y;
} NfPins;

typedef enum NfFilter
{
  NF_NEAREST,
  NF_LINEAR,
  NF_LINEAR_CENTER
} NfFilter;

typedef enum NfUndersize
{
  NF_CROP,
  NF_SHRINK
} NfUndersize;

/* `rect` is required; any other zeroed field means the default. Units are source pixels. */
typedef struct NfSlice
{
  NfRect rect;
  NfInsets border;
  NfInsets padding;
  bool has_padding;
  NfFills fill;
  NfAnchors anchor;
  unsigned hide;
  NfFilter filter;
  NfUndersize undersize;
  int scale;
  NfPins pins;
} NfSlice;

typedef enum NfStatus
{
  NF_OK,
  NF_BAD_RECT,
  NF_BAD_BORDER,
  NF_BAD_PADDING,
  NF_BAD_PINS,
  NF_BAD_OPTION,
  NF_BAD_SCALE,
  NF_BAD_BITMAP
} NfStatus;

/* Four bytes a pixel, alpha last. `stride` is in bytes; 0 means `width * 4`. */
typedef struct NfBitmap
{
  void *pixels;
  int width, height;
  int stride;
} NfBitmap;

typedef enum NfBlend
{
  NF_OVER,
  NF_COPY,
  NF_OVER_PREMULTIPLIED
} NfBlend;

typedef struct NfDrawOptions
{
  float scale;
  NfBlend blend;
  NfColor tint;
  bool has_tint;
} NfDrawOptions;

typedef enum NfTrackKind
{
  NF_FIRST_BORDER,
  NF_SPAN,
  NF_PIN,
  NF_LAST_BORDER
} NfTrackKind;

typedef struct NfTrack
{
  NfTrackKind kind;
  NfBand source, target;
} NfTrack;

typedef struct NfAxis
{
  int count;
  NfTrack tracks[NF_MAX_TRACKS];
} NfAxis;

typedef struct NfSolution
{
  NfAxis x, y;
} NfSolution;

NF_API NfStatus nf_solve (const NfSlice *slice, NfSize size, float scale, NfSolution *grid);

NF_API const char *nf_status_text (NfStatus status);

/* Why `slice` would draw nothing at `scale` (0 is the slice's own), or NF_OK. */
NF_API NfStatus nf_validate (const NfSlice *slice, float scale);

/* The pixels that `length` source pixels cover at `scale`. */
NF_API int nf_scaled (int length, float scale);

/* The source rectangle of one piece, in the sheet. */
NF_API NfRect nf_piece_rect (const NfSlice *slice, NfPiece piece);

/* How `piece` fills across and down: never NF_INHERIT. */
NF_API NfFill nf_fill_x (const NfSlice *slice, NfPiece piece);
NF_API NfFill nf_fill_y (const NfSlice *slice, NfPiece piece);

/* The least size that shows the borders and pins whole. */
NF_API NfSize nf_min_size (const NfSlice *slice, float scale);

/* `target` less the padding. */
NF_API NfRect nf_content_rect (const NfSlice *slice, NfRect target, float scale);

/* Draws `slice` of `sheet` over `target`, clipped to `screen`. `options` may be NULL. */
NF_API NfStatus nf_draw (const NfBitmap *screen,
                         NfRect target,
                         const NfBitmap *sheet,
                         const NfSlice *slice,
                         const NfDrawOptions *options);

#endif
