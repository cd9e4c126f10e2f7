/* ninefold.h: nine-slice layout and drawing in one file.
 *
 * A slice is a rectangle of a sprite sheet, cut by four borders into nine pieces. Drawn at any
 * size, its corners stay whole while its edges and centre stretch or repeat.
 *
 * In exactly one C or C++ file of your game:
 *
 *     #define NINEFOLD_IMPLEMENTATION
 *     #include "ninefold.h"
 *
 * Then, wherever you include it:
 *
 *     NfSlice panel = { .rect = { 8, 4, 26, 28 }, .border = { 7, 5, 6, 4 },
 *                       .fill = { .x = NF_TILE, .y = NF_TILE } };
 *     NfRect target = { 20, 20, 300, 120 };
 *
 *     On a GPU, at three times the size of the art (see also nf_visit_quads and nf_mesh):
 *     size_t count = nf_layout (&panel, target, 3.0f, quads, capacity);
 *
 *     In software:
 *     NfBitmap screen = { .pixels = bytes, .width = 640, .height = 480 };
 *     nf_draw (&screen, target, &sheet, &panel, &(NfDrawOptions) { .scale = 3 });
 *
 * Units. A slice is measured in source pixels, and a target in the pixels that you draw on. The
 * origin is top-left. A `scale` is target pixels to a source pixel: above 0 and at most 64, or 0
 * for the slice's own. Every piece starts and ends on a whole pixel, at fractional scales too.
 *
 * A target is a layout box. The art covers it and the slice's outset, such as a shadow.
 *
 * Bad input. Any int is safe anywhere. An invalid or NULL slice, or an invalid scale, draws nothing
 * and measures zero, and nf_validate says why. Art with no width or height is valid and
 * empty. What lies past INT_MAX is cut off.
 *
 * Needs. C99 or C++, and only memcpy and memset from the C library. There is no allocation, global
 * state, IO or abort, so any thread may call anything. At any optimisation level, nf_draw takes
 * under 32 KiB of stack, and the rest under 10.
 *
 * Builds. nf_draw uses SSE2, NEON on ARM64, or WebAssembly SIMD. On x86-64, GCC and Clang also
 * build it for AVX2, and ask libgcc or compiler-rt whether the processor has that. Every build
 * gives the same pixels. Beside NINEFOLD_IMPLEMENTATION, you may define:
 *
 *     NINEFOLD_NO_AVX2   for 128-bit vectors only
 *     NINEFOLD_NO_SIMD   for plain C
 *     NINEFOLD_NO_DRAW   to leave out nf_draw, which a game on a GPU does not need
 *
 * MIT License
 *
 * Copyright (c) 2027 The Ninefold developers
 *
 * Permission is hereby granted, free of charge, to any person obtaining a copy
 * of this software and associated documentation files (the "Software"), to deal
 * in the Software without restriction, including without limitation the rights
 * to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
 * copies of the Software, and to permit persons to whom the Software is
 * furnished to do so, subject to the following conditions:
 *
 * The above copyright notice and this permission notice shall be included in all
 * copies or substantial portions of the Software.
 *
 * THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
 * IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
 * FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
 * AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
 * LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
 * OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
 * SOFTWARE.
 */

#ifndef NINEFOLD_H
#define NINEFOLD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Define this yourself to change the linkage: as `static inline`, for a copy private to one file.
 */
#ifndef NF_API
#ifdef __cplusplus
#define NF_API extern "C"
#else
#define NF_API extern
#endif
#endif

/* 10000 * major + 100 * minor + patch. */
#define NINEFOLD_VERSION 200

#define NF_MAX_PINS 16 /* on each axis */
#define NF_MAX_SCALE 64
#define NF_MAX_TRACKS (2 * NF_MAX_PINS + 3)

/* ---- Slices ---- */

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

/* The nine pieces, row by row. */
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

/* For `NfSlice.hide`: NF_HIDE (NF_TOP) | NF_HIDE (NF_MIDDLE). NF_HIDE (NF_CENTER) hides the middle
 * too, although NF_CENTER is an anchor, and no piece anywhere else. */
#define NF_HIDE(piece) (1u << (piece NFI_APPLY (NFI_SECOND, (piece (), , ))))

/* NF_HIDE puts brackets after its argument, which only this name answers to. */
#define NF_CENTER() , +3
#define NFI_SECOND(first, second, ...) second
#define NFI_APPLY(macro, arguments) macro arguments

/* How the middle of an axis covers its room. */
typedef enum NfFill
{
  NF_INHERIT, /* an edge follows its axis, and an axis stretches */
  NF_STRETCH, /* one copy, resized */
  NF_TILE,    /* copies at the scale; one that does not fit is cut, never squeezed */
  NF_ROUND,   /* the nearest whole number of copies, at least one, resized to fit */
  NF_MIRROR   /* as NF_TILE, with every other copy flipped */
} NfFill;

/* `x` and `y` govern the centre and the two edges along that axis; the rest override one edge. */
typedef struct NfFills
{
  NfFill x, y, top, bottom, left, right;
} NfFills;

/* Where NF_TILE and NF_MIRROR put a whole, unflipped tile. An odd pixel goes before a centred one.
 */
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

/* A half-open range of columns or rows, counted from the edge of a rectangle. */
typedef struct NfBand
{
  int from, to;
} NfBand;

/* Bands of the slice that keep their size, such as a gem in mid-edge. They ascend, with at least
 * one pixel of middle on either side of each. */
typedef struct NfBands
{
  int count;
  NfBand bands[NF_MAX_PINS];
} NfBands;

typedef struct NfPins
{
  NfBands x, y;
} NfPins;

/* Filtering mixes in premultiplied alpha, and never across the edge of a piece, pin or tile. */
typedef enum NfFilter
{
  NF_NEAREST,
  NF_LINEAR,       /* art at its own size is unchanged */
  NF_LINEAR_CENTER /* a crisp frame; a stretched centre is a gradient from end to end */
} NfFilter;

/* What happens to borders that do not fit. Either way they share the room in proportion. */
typedef enum NfUndersize
{
  NF_CROP,  /* each keeps its outer pixels */
  NF_SHRINK /* each is squeezed */
} NfUndersize;

/* `rect` is required; any other zeroed field means the default. */
typedef struct NfSlice
{
  NfRect rect;      /* in the sheet: not empty, and not left of or above its corner */
  NfInsets border;  /* opposite sides sum to at most the size of `rect` */
  NfInsets padding; /* from the outer edge to the content; it may be larger than the art */
  bool has_padding; /* without it, the padding is the border */
  NfFills fill;
  NfAnchors anchor;
  unsigned hide; /* NF_HIDE bits: these pieces keep their room, and are transparent */
  NfFilter filter;
  NfUndersize undersize;
  float scale; /* the one that the art is meant for; 0 is 1 */
  NfPins pins;
  NfInsets outset; /* how far the art hangs outside a target; negative draws it inside */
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

/* Why `slice` would draw nothing at `scale`, or NF_OK. Of several faults, the first listed above.
 */
NF_API NfStatus nf_validate (const NfSlice *slice, float scale);

/* `status` in a few English words, for a log. Never NULL. */
NF_API const char *nf_status_text (NfStatus status);

/* ---- Measuring ---- */

/* The pixels that `length` source pixels cover: `length * scale` to the nearest, halves up, from 1
 * to INT_MAX. Here a scale of 0 is 1. Gives 0 for a length below 1 or an invalid scale. */
NF_API int nf_scaled (int length, float scale);

/* The source rectangle of one piece, in the sheet. It is empty along an axis where its border is 0,
 * or where the borders meet. It is all zeros if the slice's rectangle or borders are invalid. */
NF_API NfRect nf_piece_rect (const NfSlice *slice, NfPiece piece);

/* How `piece` fills across and down: never NF_INHERIT, and NF_STRETCH where it is a border. */
NF_API NfFill nf_fill_x (const NfSlice *slice, NfPiece piece);
NF_API NfFill nf_fill_y (const NfSlice *slice, NfPiece piece);

/* Where the art is drawn: `target` grown by the scaled outset. Its size is never negative. */
NF_API NfRect nf_outer_rect (const NfSlice *slice, NfRect target, float scale);

/* The least size of a target that shows the borders and pins whole. It may be 0. */
NF_API NfSize nf_min_size (const NfSlice *slice, float scale);

/* nf_outer_rect less the scaled padding. Where opposite paddings overlap, the size is 0, never
 * negative, and the position is still on the art. */
NF_API NfRect nf_content_rect (const NfSlice *slice, NfRect target, float scale);

typedef enum NfTrackKind
{
  NF_FIRST_BORDER, /* left or top */
  NF_SPAN,         /* a part of the middle, filled as the slice says */
  NF_PIN,
  NF_LAST_BORDER
} NfTrackKind;

/* A column or row of a solved slice. Neither band is empty. */
typedef struct NfTrack
{
  NfTrackKind kind;
  NfBand source; /* in the slice's rectangle; a cropped border still gives all of its own */
  NfBand target; /* from the target's edge */
} NfTrack;

/* Tracks in order, which cover the target's length with no gap or overlap. */
typedef struct NfAxis
{
  int count;
  NfTrack tracks[NF_MAX_TRACKS];
} NfAxis;

typedef struct NfSolution
{
  NfAxis x, y;
} NfSolution;

/* Where the borders, pins and spans land in art of `size`; drawing does this for you. Each
 * axis is solved alone, and a track that gets no pixels is left out.
 *
 * Borders and pins take nf_scaled of their length, and spans share the rest in proportion to their
 * own. With too little room the spans vanish, then the pins are squeezed, and last the borders.
 * Where the borders meet in the source, the line after the first (or the last line) is the span. */
NF_API NfStatus nf_solve (const NfSlice *slice, NfSize size, float scale, NfSolution *solution);

/* ---- Drawing on a GPU ---- */

/* Edges in the sheet, in pixels: the first pixel runs from 0 to 1. */
typedef struct NfEdges
{
  double left, top, right, bottom;
} NfEdges;

/* A textured rectangle. Sampled at its pixels' centres, it shows what nf_draw does.
 *
 * Use `source` as it is. A mirrored tile has `left` above `right`, or `top` above `bottom`. Where a
 * pixel's centre would fall exactly between two source pixels, the edges are nudged to settle it.
 * An edge may pass its piece by under half a target pixel, but no centre does.
 *
 * Draw a `filtered` quad with bilinear sampling and no mipmaps, from a premultiplied texture. It
 * needs no clamping and no gutter: pixels that would read past their piece come as quads of their
 * own, whose two source edges are both the centre of the outermost source pixel. */
typedef struct NfQuad
{
  NfRect target; /* never empty */
  NfEdges source;
  NfPiece piece;
  bool filtered;
} NfQuad;

/* Writes at most `capacity` quads and returns how many the slice needs, or SIZE_MAX if that is
 * more. Pass NULL and 0 to ask. Quads never overlap, and hidden pieces have none. Those that do not
 * fit cost nothing, except that filtered NF_ROUND tiles are counted along each axis. */
NF_API size_t
nf_layout (const NfSlice *slice, NfRect target, float scale, NfQuad *quads, size_t capacity);

/* Returns true to go on, or false to stop. */
typedef bool (*NfQuadVisitor) (const NfQuad *quad, void *data);

/* Calls `visit` with each quad, needing no buffer. With a `clip`, which may be NULL, quads are cut
 * to it, and those outside it cost nothing. */
NF_API NfStatus nf_visit_quads (const NfSlice *slice,
                                NfRect target,
                                float scale,
                                const NfRect *clip,
                                NfQuadVisitor visit,
                                void *data);

typedef struct NfVertex
{
  float x, y, u, v;
} NfVertex;

/* Triangles in arrays that you own. Each quad is four vertices (the art's top-left, top-right,
 * bottom-right and bottom-left) and six indices, which wind counter-clockwise on screen. */
typedef struct NfMesh
{
  NfVertex *vertices; /* room for `4 * capacity` */
  uint32_t *indices;  /* room for `6 * capacity`, or NULL if you have your own */
  size_t capacity;    /* in quads; at most 2^30 are used */
  size_t count;       /* quads so far: set it to 0 to start again */
  NfSize texture;     /* its size in pixels; left at 0, `u` and `v` are in pixels */
  bool y_up;          /* y grows upward, so `target.y` is the bottom edge; the art stays upright */
  bool v_up;          /* v is 0 at the bottom of the texture */
} NfMesh;

/* Appends the slice's quads to `mesh`, and returns how many they are, as nf_layout does. If they
 * do not all fit, none is added. One draw call has one filter, so for NF_LINEAR_CENTER use `hide`
 * to put the frame and the centre in two meshes. */
NF_API size_t nf_mesh (const NfSlice *slice, NfRect target, float scale, NfMesh *mesh);

/* ---- Drawing in software ---- */

/* Four bytes a pixel, alpha last, at any alignment. The colours may be in any order. */
typedef struct NfBitmap
{
  void *pixels; /* may be NULL only if there are none */
  int width, height;
  int stride; /* bytes from row to row, at least `width * 4`; 0 means just that */
} NfBitmap;

/* Blending rounds each byte to the nearest. */
typedef enum NfBlend
{
  NF_OVER,              /* sheet and screen have straight alpha; the screen need not be opaque */
  NF_COPY,              /* replaces the screen's bytes; hidden pieces become zeros */
  NF_OVER_PREMULTIPLIED /* sheet, screen and tint are all premultiplied */
} NfBlend;

typedef struct NfDrawOptions
{
  float scale;
  NfBlend blend;
  NfColor tint; /* r, g, b and a multiply a pixel's four bytes in order: (c * t + 127) / 255 */
  bool has_tint;
} NfDrawOptions;

#ifndef NINEFOLD_NO_DRAW
/* Draws `slice` of `sheet` over `target`, clipped to `screen`; only what is visible costs time. To
 * clip to less, pass a bitmap of that part. `options` may be NULL. The slice's pixels must not be
 * among those drawn on.
 *
 * Unless it returns NF_OK, nothing is drawn. Beyond what nf_validate finds, a slice that is not
 * all inside `sheet` is NF_BAD_RECT. */
NF_API NfStatus nf_draw (const NfBitmap *screen,
                         NfRect target,
                         const NfBitmap *sheet,
                         const NfSlice *slice,
                         const NfDrawOptions *options);
#endif

/* ---- Widgets ---- */

/* With the parts that each has. Those before a semicolon are required. */
typedef enum NfWidgetKind
{
  NF_WIDGET_PANEL,     /* normal */
  NF_WIDGET_BUTTON,    /* normal; hover, pressed, disabled, focus */
  NF_WIDGET_FIELD,     /* normal; disabled, focus */
  NF_WIDGET_TAB,       /* normal; hover, selected, disabled */
  NF_WIDGET_BAR,       /* track, fill */
  NF_WIDGET_SLIDER,    /* track, knob; fill, hover */
  NF_WIDGET_SCROLLBAR, /* track, knob; hover, pressed */
  NF_WIDGET_CHECKBOX,  /* off, on */
  NF_WIDGET_KIND_COUNT
} NfWidgetKind;

typedef enum NfWidgetPart
{
  NF_PART_NORMAL,
  NF_PART_TRACK,
  NF_PART_FILL,
  NF_PART_KNOB,
  NF_PART_OFF,
  NF_PART_ON,
  NF_PART_HOVER,
  NF_PART_PRESSED,
  NF_PART_SELECTED,
  NF_PART_DISABLED,
  NF_PART_FOCUS,
  NF_PART_COUNT
} NfWidgetPart;

typedef struct NfWidget
{
  NfWidgetKind kind;
  bool vertical;                       /* of a bar, slider or scrollbar */
  const NfSlice *parts[NF_PART_COUNT]; /* NULL where it has none */
  NfColor text[NF_PART_COUNT];         /* of a label, in each state */
} NfWidget;

/* A kind takes no notice of what it has no part for. */
typedef struct NfWidgetState
{
  float value; /* of a bar, slider or scrollbar, from 0 to 1 */
  float page;  /* the share of a scrollbar that its knob covers, from 0 to 1 */
  bool hovered, pressed, focused, disabled;
  bool selected; /* the open tab, or a checkbox that is on */
} NfWidgetState;

typedef struct NfLayer
{
  NfWidgetPart part; /* one that the widget has */
  NfRect target;     /* to draw that part's slice over */
} NfLayer;

typedef struct NfWidgetLayout
{
  int count;
  NfLayer layers[3]; /* from back to front */
  NfRect content;    /* where a label goes */
  NfColor text;      /* and its colour */
} NfWidgetLayout;

/* The parts that a kind may have, and those that it needs, as bits: 1u << NF_PART_NORMAL. */
NF_API unsigned nf_widget_parts (NfWidgetKind kind);
NF_API unsigned nf_widget_required_parts (NfWidgetKind kind);

/* The part that shows in place of `part`: itself, or for a missing state the normal part or the
 * knob. NF_PART_COUNT means that nothing does. */
NF_API NfWidgetPart nf_widget_shown_part (const NfWidget *widget, NfWidgetPart part);

/* What to draw for a widget over `target`, with y growing downward. It has no layers if a required
 * part is missing.
 *
 * Disabled wins over pressed or selected, and those over hover. Focus is drawn on top. A fill
 * covers the value's share of its track's content, from the left or the bottom. A slider's knob
 * keeps its size and its track its thickness. A scrollbar's knob runs between the track's paddings,
 * from the left or the top. A checkbox keeps its size, and its label is to its right. */
NF_API NfWidgetLayout nf_widget_layout (const NfWidget *widget,
                                        NfRect target,
                                        float scale,
                                        NfWidgetState state);

/* The least size that shows every state whole around `content`, which may be zero. */
NF_API NfSize nf_widget_min_size (const NfWidget *widget, NfSize content, float scale);

/* The value that puts the middle of the knob, or the end of a bar's fill, nearest to a point. */
NF_API float
nf_widget_value_at (const NfWidget *widget, NfRect target, float scale, float page, int x, int y);

#endif /* NINEFOLD_H */
