/* What a target can express. Each target declares it once, and from that come the slice that is
 * exported and previewed, the list of what is lost, and the table in the manual.
 *
 * Slices are complete and valid. Everything here is cheap, and safe in any thread. */

#pragma once

#include "doc/formats/interface/reader.h"
#include "doc/model/properties.h"
#include "doc/model/widget-entry.h"

typedef struct NfFormat NfFormat;

/* Which fills an engine has. */
typedef enum
{
  NF_ONLY_STRETCHES,
  NF_ONLY_TILES,
  NF_STRETCHES_OR_TILES,
  NF_ALSO_ROUNDS,
  NF_ALSO_MIRRORS,
} NfFillRange;

/* What shares one fill. */
typedef enum
{
  NF_FILL_PER_SLICE,
  NF_FILL_PER_AXIS,
  NF_FILL_FRAME_AND_CENTER,
  NF_FILL_PER_EDGE,
} NfFillScope;

typedef enum
{
  NF_TILES_FROM_TOP_LEFT,
  NF_TILES_FROM_BOTTOM_LEFT,
  NF_TILES_FROM_CENTER,
  NF_TILES_FROM_ANCHOR,
} NfTileStart;

typedef enum
{
  NF_HIDES_NOTHING,
  NF_HIDES_CENTER,
  NF_HIDES_ANY,
} NfHiding;

/* A negative outset that an engine lacks becomes clear pixels around the art. */
typedef enum
{
  NF_OUTSETS_NONE,
  NF_OUTSETS_WITHIN_PADDING,
  NF_OUTSETS_POSITIVE,
  NF_OUTSETS_ANY,
} NfOutsetRange;

/* What carries a setting. */
typedef enum
{
  NF_NOT_CARRIED, /* a filter is then set in the engine, and a scale enlarges the art */
  NF_PER_IMAGE,
  NF_PER_SLICE,
} NfCarrier;

/* What an engine does where no filter is carried. */
typedef enum
{
  NF_STARTS_SMOOTH, /* or may, by a setting of the project's */
  NF_STARTS_CRISP,
  NF_ALWAYS_CRISP,
} NfSmoothing;

/* What an engine does with borders that do not fit. */
typedef enum
{
  NF_SMALL_OVERLAPS,
  NF_SMALL_CROPS,   /* as NF_CROP, to within a line */
  NF_SMALL_SHRINKS, /* as NF_SHRINK */
  NF_SMALL_FAVORS_FIRST,
  NF_SMALL_SHRINKS_ALL,
  NF_SMALL_SHRINKS_EARLY,
  NF_SMALL_SHRINKS_ALL_OR_STOPS,
  NF_SMALL_AS_ASKED,
} NfSmallRule;

/* The properties that the abilities below speak for. */
#define NF_GRADED_PROPERTIES                                                                      \
  (NF_PROPERTY (RECT) | NF_DETECTED_PROPERTIES | NF_PROPERTY (FILTER) | NF_PROPERTY (UNDERSIZE) | \
   NF_PROPERTY (SCALE) | NF_PROPERTY (HIDE) | NF_PROPERTY (OUTSET))

/* All zeros is the plainest engine: it stretches a whole image. */
typedef struct
{
  NfPropertySet carries; /* besides NF_GRADED_PROPERTIES; any other that a slice sets is a loss */
  NfFillRange fills;
  NfFillScope fill_scope;
  NfTileStart tile_start;
  NfHiding hiding;
  NfOutsetRange outsets;
  NfCarrier scale, filter;
  NfSmoothing smoothing;
  NfSmallRule small;
  int max_cells;        /* that borders and pins may cut a slice into; 0 for no pins */
  gboolean has_regions; /* without them, each slice is cropped into an image of its own */
  gboolean has_linear_center;

  gboolean needs_one_image; /* a file describes one sheet */
  gboolean needs_whole_scale;
  gboolean needs_middle;      /* the borders may not meet */
  gboolean needs_content;     /* the paddings may not meet */
  gboolean sets_fill_outside; /* fill and hiding are the engine's, but not the file's */
  gboolean rounds_up;         /* in counting whole tiles */
  gboolean locks_height;      /* of a slice with no top and bottom border */
  gboolean samples_neighbors; /* its linear filter reads past a piece, and so past the slice */
  gboolean insets_samples;    /* its linear filter leaves out half a pixel at a stretch's ends */
} NfAbilities;

/* What an engine's theme cannot say of a widget. All zeros lacks nothing. */
typedef struct
{
  NfPartSet lacks[NF_WIDGET_KIND_COUNT]; /* without a required part, it lacks the whole kind */
  gboolean lacks_vertical[NF_WIDGET_KIND_COUNT];
  gboolean swaps_focus[NF_WIDGET_KIND_COUNT]; /* it shows focus in place of the normal part */
  NfPropertySet carries; /* of a widget's slices, besides what the target has for any slice */
  gboolean lacks_font;
} NfWidgetAbilities;

#define NF_ALL_CELLS (NF_MAX_TRACKS * NF_MAX_TRACKS)

#define NF_ALL_ABILITIES(carried)                                                                 \
  {                                                                                               \
    .fills = NF_ALSO_MIRRORS, .fill_scope = NF_FILL_PER_EDGE, .tile_start = NF_TILES_FROM_ANCHOR, \
    .hiding = NF_HIDES_ANY, .scale = NF_PER_SLICE, .filter = NF_PER_SLICE,                        \
    .small = NF_SMALL_AS_ASKED, .max_cells = NF_ALL_CELLS, .has_regions = TRUE,                   \
    .carries = (carried), .has_linear_center = TRUE, .outsets = NF_OUTSETS_ANY,                   \
  }

NfFill nf_nearest_fill (NfFillRange range, NfFill fill);

/* The slice most like `slice` that `target` can draw, in the same image and at the same scale. */
NfSlice nf_nearest_slice (const NfFormat *target, const NfSlice *slice);

/* The same, to preview. Where an engine's slices have no padding, its theme or the game places the
 * text, so the padding stays. */
NfSlice nf_previewed_slice (const NfFormat *target, const NfSlice *slice);
