#include "doc/project-io/losses.h"

#include <glib/gi18n.h>

#include "doc/base/names.h"
#include "doc/formats/common/template.h"
#include "doc/formats/interface/engine-layout.h"
#include "doc/formats/interface/format.h"
#include "doc/model/fill-slots.h"

#define MAX_NAMES_LISTED 3

typedef enum
{
  LOSES_TILING,
  LOSES_STRETCHING,
  LOSES_ROUNDING,
  LOSES_MIRRORING,
  SHARES_FILL,                                   /* one for each NfFillScope that shares */
  SHIFTS_TILES = SHARES_FILL + NF_FILL_PER_EDGE, /* one for each fixed NfTileStart */
  LOSES_HIDING = SHIFTS_TILES + NF_TILES_FROM_ANCHOR,
  LOSES_HIDDEN_FRAME,
  LOSES_BORDER_LINE,
  LOSES_MEETING,
  LOSES_PINS,
  LOSES_SOME_PINS,
  LOSES_PROPERTY, /* one for each NfPropertyId */
  LOSES_FULL_PADDING = LOSES_PROPERTY + NF_PROPERTY_COUNT,
  LOSES_OUTSET,
  LOSES_SOME_OUTSET,
  LOSES_FRACTION,
  LOSES_LINEAR_CENTER,
  LOSES_SMOOTHING,
  SHARES_FILTER,

  FIRST_NOTE,
  SET_TILING = FIRST_NOTE,
  SET_HIDING,
  SET_NEAREST,
  SET_LINEAR,
  ENLARGES_CRISPLY,
  SAMPLES_NEIGHBORS,
  INSETS_SAMPLES,
  ROUNDS_UP,
  LOCKS_HEIGHT,
  SMALL_RULE, /* one for each NfSmallRule that is fixed */
  REMARK_COUNT = SMALL_RULE + NF_SMALL_AS_ASKED,
} Remark;

/* A BIT for each. */
typedef guint64 Remarks;

G_STATIC_ASSERT (REMARK_COUNT <= 64);

#define BIT(remark) ((Remarks) 1 << (remark))

/* clang-format off */
static const char *const sentences[REMARK_COUNT] = {
  /* Translators: keep ${engine} and ${slices} as they are. The latter is one name or several. */
  [LOSES_TILING] = N_("${engine} cannot tile: ${slices} will stretch"),
  [LOSES_STRETCHING] = N_("${engine} cannot stretch: ${slices} will tile"),
  [LOSES_ROUNDING] = N_("${engine} cannot round to whole tiles: ${slices} will end in a cut tile"),
  [LOSES_MIRRORING] = N_("${engine} cannot mirror: ${slices} will tile without flipping"),
  [SHARES_FILL + NF_FILL_PER_SLICE] =
    N_("${engine} has one fill for a whole slice: every piece of ${slices} will fill alike"),
  [SHARES_FILL + NF_FILL_PER_AXIS] =
    N_("${engine} has one fill for each axis: the edges and centre of ${slices} will fill alike"),
  [SHARES_FILL + NF_FILL_FRAME_AND_CENTER] =
    N_("${engine} has one fill for the edges and one for the centre: ${slices} will fill alike across and down"),
  [SHIFTS_TILES + NF_TILES_FROM_TOP_LEFT] =
    N_("${engine} starts tiles at the top left: ${slices} will be anchored there"),
  [SHIFTS_TILES + NF_TILES_FROM_BOTTOM_LEFT] =
    N_("${engine} starts tiles at the bottom left: ${slices} will be anchored there"),
  [SHIFTS_TILES + NF_TILES_FROM_CENTER] =
    N_("${engine} starts tiles at the centre: ${slices} will be anchored there"),
  [LOSES_HIDING] = N_("${engine} cannot hide pieces: ${slices} will be drawn whole"),
  [LOSES_HIDDEN_FRAME] = N_("${engine} can hide only the centre: the whole frame of ${slices} will be drawn"),
  [LOSES_BORDER_LINE] =
    N_("${engine} needs a gap between borders: one line of the frame of ${slices} will be hidden with the centre"),
  [LOSES_MEETING] =
    N_("${engine} needs a gap between borders: ${slices} will look a little different where they meet"),
  [LOSES_PINS] = N_("${engine} has no pins: those of ${slices} will not keep their size"),
  [LOSES_SOME_PINS] = N_("${engine} cannot hold so many pins: the last ones of ${slices} will stretch"),
  [LOSES_FULL_PADDING] = N_("${engine} needs room for content: the padding of ${slices} will be smaller"),
  [LOSES_OUTSET] = N_("${engine} has no outset: ${slices} will be drawn within the layout box"),
  [LOSES_SOME_OUTSET] = N_("${engine} has no outset beyond the padding: that of ${slices} will be smaller"),
  [LOSES_FRACTION] = N_("${engine} cannot take this fractional scale: ${slices} will be at the art’s own size"),
  [LOSES_LINEAR_CENTER] = N_("${engine} cannot smooth only the centre: all of ${slices} will be smooth"),
  [LOSES_SMOOTHING] = N_("${engine} cannot smooth: ${slices} will be crisp"),
  [SHARES_FILTER] = N_("${engine} has one filter for each image: ${slices} will not be smooth"),

  [SET_TILING] = N_("${engine} keeps the fill outside the exported file: turn tiling on for ${slices}"),
  [SET_HIDING] = N_("${engine} keeps hiding outside the exported file: turn the centre off for ${slices}"),
  [SET_NEAREST] = N_("${engine} keeps the filter outside the exported file: choose nearest for ${slices}"),
  [SET_LINEAR] = N_("${engine} keeps the filter outside the exported file: choose linear for ${slices}"),
  [ENLARGES_CRISPLY] = N_("${engine} gets art that is enlarged pixel by pixel: ${slices} will be less smooth"),
  [SAMPLES_NEIGHBORS] = N_("${engine} smooths across the edges of pieces, so they blend more than is drawn here"),
  [INSETS_SAMPLES] =
    N_("${engine} leaves out half a pixel at each end of a smooth stretch, so it differs a little from what is drawn here"),
  [ROUNDS_UP] = N_("${engine} rounds the number of tiles up, so it may draw one more"),
  [LOCKS_HEIGHT] = N_("Phaser keeps the height of a slice that has no top or bottom border"),
  [SMALL_RULE + NF_SMALL_OVERLAPS] = N_("${engine} lets borders overlap where they do not fit"),
  [SMALL_RULE + NF_SMALL_CROPS] = N_("${engine} crops borders where they do not fit, and its cut may be one line off"),
  [SMALL_RULE + NF_SMALL_SHRINKS] = N_("${engine} squeezes the fixed parts where they do not fit"),
  [SMALL_RULE + NF_SMALL_FAVORS_FIRST] =
    N_("${engine} keeps the left and top borders whole where borders do not fit, at the cost of the others"),
  [SMALL_RULE + NF_SMALL_SHRINKS_ALL] = N_("${engine} shrinks all four borders alike where two do not fit"),
  [SMALL_RULE + NF_SMALL_SHRINKS_EARLY] = N_("${engine} shrinks all four borders at any size below that of the art"),
  [SMALL_RULE + NF_SMALL_SHRINKS_ALL_OR_STOPS] =
    N_("Where the borders do not fit, PixiJS shrinks all four alike, and Phaser draws the panel larger than asked"),
};

/* A fix gives the slice these properties of the nearest one. Pins have a better one. */
static const struct
{
  const char *label;
  NfPropertySet properties;
} fixes[FIRST_NOTE] = {
  [LOSES_TILING] = { N_("Stretch Instead"), NF_PROPERTY (FILL) },
  [LOSES_STRETCHING] = { N_("Tile Instead"), NF_PROPERTY (FILL) },
  [LOSES_ROUNDING] = { N_("Tile Instead"), NF_PROPERTY (FILL) },
  [LOSES_MIRRORING] = { N_("Tile Instead"), NF_PROPERTY (FILL) },
  [SHARES_FILL + NF_FILL_PER_SLICE] = { N_("Fill Alike"), NF_PROPERTY (FILL) },
  [SHARES_FILL + NF_FILL_PER_AXIS] = { N_("Fill Alike"), NF_PROPERTY (FILL) },
  [SHARES_FILL + NF_FILL_FRAME_AND_CENTER] = { N_("Fill Alike"), NF_PROPERTY (FILL) },
  [SHIFTS_TILES + NF_TILES_FROM_TOP_LEFT] = { N_("Start Tiles There"), NF_PROPERTY (ANCHOR) },
  [SHIFTS_TILES + NF_TILES_FROM_BOTTOM_LEFT] = { N_("Start Tiles There"), NF_PROPERTY (ANCHOR) },
  [SHIFTS_TILES + NF_TILES_FROM_CENTER] = { N_("Start Tiles There"), NF_PROPERTY (ANCHOR) },
  [LOSES_HIDING] = { N_("Show the Pieces"), NF_PROPERTY (HIDE) },
  [LOSES_HIDDEN_FRAME] = { N_("Show the Pieces"), NF_PROPERTY (HIDE) },
  [LOSES_BORDER_LINE] = { N_("Leave a Gap"), NF_PROPERTY (BORDER) },
  [LOSES_MEETING] = { N_("Leave a Gap"), NF_PROPERTY (BORDER) },
  [LOSES_PINS] = { N_("Move into a Corner") },
  [LOSES_SOME_PINS] = { N_("Remove Those Pins"), NF_PROPERTY (PINS) },
  [LOSES_PROPERTY + NF_PROPERTY_PADDING] = { N_("Remove Padding"), NF_PROPERTY (PADDING) },
  [LOSES_FULL_PADDING] = { N_("Reduce Padding"), NF_PROPERTY (PADDING) },
  [LOSES_OUTSET] = { N_("Remove Overhang"), NF_PROPERTY (OUTSET) },
  [LOSES_SOME_OUTSET] = { N_("Reduce Overhang"), NF_PROPERTY (OUTSET) },
  [LOSES_LINEAR_CENTER] = { N_("Smooth It All"), NF_PROPERTY (FILTER) },
  [LOSES_SMOOTHING] = { N_("Keep It Crisp"), NF_PROPERTY (FILTER) },
};
/* clang-format on */

struct NfLossReport
{
  const NfFormat *target;
  guint counts[REMARK_COUNT];
  const char *names[REMARK_COUNT][MAX_NAMES_LISTED];
};

static Remarks
compare_slot (const NfAbilities *can, const NfSlice *slice, const NfSlice *nearest, NfFillSlot slot)
{
  const NfFill wanted = nf_fill_slot_get (slice, slot);
  const NfFill possible = nf_nearest_fill (can->fills, wanted);
  const NfFill drawn = nf_fill_slot_get (nearest, slot);
  Remarks remarks = 0;

  if (drawn != possible)
    return BIT (SHARES_FILL + can->fill_scope);
  if (drawn != wanted)
    remarks |= BIT (drawn == NF_STRETCH    ? LOSES_TILING
                    : wanted == NF_STRETCH ? LOSES_STRETCHING
                    : wanted == NF_ROUND   ? LOSES_ROUNDING
                                           : LOSES_MIRRORING);
  if (drawn == NF_TILE && (wanted == NF_TILE || wanted == NF_MIRROR) &&
      nf_fill_slot_anchor (slice, slot) != nf_fill_slot_anchor (nearest, slot))
    remarks |= BIT (SHIFTS_TILES + can->tile_start);
  if (drawn != NF_STRETCH && can->sets_fill_outside)
    remarks |= BIT (SET_TILING);
  if (drawn == NF_ROUND && can->rounds_up)
    remarks |= BIT (ROUNDS_UP);
  return remarks;
}

/* The filter never reads past a piece, so a border that gives up a line is smoothed otherwise. */
static gboolean
smooths_otherwise (const NfSlice *slice, const NfSlice *nearest, NfDirection direction)
{
  const NfProfile was = nf_profile_get (slice, direction);
  const NfProfile now = nf_profile_get (nearest, direction);

  return slice->filter == NF_LINEAR && ((was.border[0] > 1 && was.border[0] != now.border[0]) ||
                                        (was.border[1] > 1 && was.border[1] != now.border[1]));
}

/* Borders that meet may have given a line to the middle. Mostly, the pixels are still the same. */
static Remarks
compare_borders (const NfSlice *slice, const NfSlice *nearest)
{
  NfSlice whole = *slice;

  whole.hide = 0;
  if (nf_insets_equal (slice->border, nearest->border))
    return 0;
  if (nearest->hide != 0)
    return BIT (LOSES_BORDER_LINE);
  if ((slice->hide & nf_visible_pieces (&whole)) != 0 ||
      smooths_otherwise (slice, nearest, NF_ACROSS) || smooths_otherwise (slice, nearest, NF_DOWN))
    return BIT (LOSES_MEETING);
  return 0;
}

static Remarks
compare_hiding (const NfAbilities *can, const NfSlice *slice, const NfSlice *nearest)
{
  Remarks remarks = 0;

  if (nf_visible_pieces (nearest) & ~nf_visible_pieces (slice))
    remarks |= BIT (can->hiding == NF_HIDES_NOTHING ? LOSES_HIDING : LOSES_HIDDEN_FRAME);

  if (nearest->hide == NF_HIDE (NF_MIDDLE) && can->sets_fill_outside)
    remarks |= BIT (SET_HIDING);
  return remarks;
}

static Remarks
compare_filters (const NfAbilities *can, const NfSlice *slice, const NfSlice *nearest)
{
  const NfFilter drawn = nf_effective_filter (nearest);
  Remarks remarks = 0;

  if (drawn != nf_effective_filter (slice))
    remarks |= BIT (drawn == NF_LINEAR                  ? LOSES_LINEAR_CENTER
                    : can->smoothing == NF_ALWAYS_CRISP ? LOSES_SMOOTHING
                                                        : SHARES_FILTER);
  if (can->filter == NF_NOT_CARRIED && (drawn != NF_NEAREST || can->smoothing == NF_STARTS_SMOOTH))
    remarks |= BIT (drawn == NF_NEAREST ? SET_NEAREST : SET_LINEAR);
  if (can->scale == NF_NOT_CARRIED && slice->scale > 1 && drawn != NF_NEAREST)
    remarks |= BIT (ENLARGES_CRISPLY);
  return remarks;
}

static gboolean
loses_pins (const NfSlice *slice, const NfSlice *nearest)
{
  for (const NfFillSlot *slot = nf_fill_slots; slot < nf_fill_slots + NF_FILL_SLOT_COUNT; slot++)
    if ((nf_visible_pieces (slice) & NF_HIDE (slot->piece)) &&
        nf_profile_get (slice, slot->direction).pins.count !=
          nf_profile_get (nearest, slot->direction).pins.count)
      return TRUE;
  return FALSE;
}

static Remarks
compare_undeclared (const NfAbilities *can, const NfSlice *slice)
{
  return (Remarks) nf_slice_find_effective (slice, ~(NF_GRADED_PROPERTIES | can->carries))
         << LOSES_PROPERTY;
}

static gboolean
is_our_rule (NfSmallRule rule)
{
  return rule == NF_SMALL_CROPS || rule == NF_SMALL_SHRINKS || rule == NF_SMALL_AS_ASKED;
}

static gboolean
is_height_locked (const NfAbilities *can, const NfSlice *slice)
{
  return can->locks_height && slice->border.top + slice->border.bottom == 0;
}

static Remarks
compare (const NfAbilities *can, const NfSlice *slice, const NfSlice *nearest)
{
  const NfInsets padding = nf_slice_padding (slice);
  const gboolean has_border = !nf_insets_equal (slice->border, (NfInsets){ 0 });
  Remarks remarks = compare_borders (slice, nearest) | compare_hiding (can, slice, nearest) |
                    compare_filters (can, slice, nearest) | compare_undeclared (can, slice);

  for (int i = 0; i < NF_FILL_SLOT_COUNT; i++)
    if (nf_fill_slot_matters (slice, nf_fill_slots[i]))
      remarks |= compare_slot (can, slice, nearest, nf_fill_slots[i]);
  if (loses_pins (slice, nearest))
    remarks |= BIT (can->max_cells == 0 ? LOSES_PINS : LOSES_SOME_PINS);
  if ((can->carries & NF_PROPERTY (PADDING)) && !nf_insets_equal (padding, slice->border) &&
      !nf_insets_equal (padding, nf_slice_padding (nearest)))
    remarks |= BIT (LOSES_FULL_PADDING);
  if (!nf_insets_equal (slice->outset, nearest->outset))
    remarks |= BIT (can->outsets == NF_OUTSETS_NONE ? LOSES_OUTSET : LOSES_SOME_OUTSET);
  if (nf_slice_scale (slice) != nf_slice_scale (nearest))
    remarks |= BIT (LOSES_FRACTION);
  if (has_border && (!is_our_rule (can->small) || slice->undersize != nearest->undersize))
    remarks |= BIT (SMALL_RULE + can->small);
  if (has_border && is_height_locked (can, slice))
    remarks |= BIT (LOCKS_HEIGHT);
  return remarks;
}

NfLossReport *
nf_loss_report_new (const NfFormat *target)
{
  return g_memdup2 (&(NfLossReport){ target }, sizeof (NfLossReport));
}

void
nf_loss_report_add (NfLossReport *self,
                    const char *name,
                    const NfSlice *slice,
                    const NfSlice *nearest)
{
  const Remarks remarks = compare (&self->target->abilities, slice, nearest);

  for (Remark remark = 0; remark < REMARK_COUNT; remark++)
    if ((remarks & BIT (remark)) && self->counts[remark]++ < MAX_NAMES_LISTED)
      self->names[remark][self->counts[remark] - 1] = name;
}

static char *
say (const NfFormat *target, Remark remark, const char *slices)
{
  const char *sentence =
    sentences[remark] != NULL ? sentences[remark] : nf_properties[remark - LOSES_PROPERTY].loss;

  return nf_template_expand (_ (sentence), NULL, "engine", _ (target->title), "slices", slices,
                             NULL);
}

void
nf_loss_report_write (const NfLossReport *self, GPtrArray *losses, GPtrArray *notes)
{
  for (Remark remark = 0; remark < (notes != NULL ? REMARK_COUNT : FIRST_NOTE); remark++)
    if (self->counts[remark] > 0)
      {
        g_autofree char *slices =
          nf_list_names (self->names[remark], self->counts[remark], MAX_NAMES_LISTED);

        g_ptr_array_add (remark < FIRST_NOTE ? losses : notes, say (self->target, remark, slices));
      }
}

GPtrArray *
nf_list_losses (const NfFormat *target, const char *name, const NfSlice *slice)
{
  const NfSlice nearest = nf_nearest_slice (target, slice);
  GPtrArray *losses = g_ptr_array_new_with_free_func (g_free);
  NfLossReport report = { target };

  nf_loss_report_add (&report, name, slice, &nearest);
  nf_loss_report_write (&report, losses, NULL);
  return losses;
}

static Remarks
find_lost (const NfFormat *target, const NfSlice *slice)
{
  const NfSlice nearest = nf_nearest_slice (target, slice);

  return compare (&target->abilities, slice, &nearest) & (BIT (FIRST_NOTE) - 1);
}

static void
clear_loss (gpointer loss)
{
  g_free (((NfLoss *) loss)->message);
}

static char *
say_of_widget (const char *sentence,
               const NfFormat *target,
               const NfWidgetEntry *widget,
               const char *key)
{
  return nf_template_expand (sentence, NULL, "engine", _ (target->title), "widget", widget->name,
                             "key", key, NULL);
}

char *
nf_describe_lost_widget (const NfFormat *target, const NfWidgetEntry *widget)
{
  const char *kind = nf_widget_kind_keywords[widget->kind];

  if (target->widgets->lacks[widget->kind] & nf_widget_required_parts (widget->kind))
    return say_of_widget (
      _ ("${engine} has no theme for a “${key}”: “${widget}” will be loose slices"), target, widget,
      kind);
  if (widget->vertical && target->widgets->lacks_vertical[widget->kind])
    return say_of_widget (_ ("${engine} has no upright “${key}”: “${widget}” will be loose slices"),
                          target, widget, kind);
  return NULL;
}

char *
nf_describe_lost_key (const NfFormat *target, const NfWidgetEntry *widget, const char *key)
{
  return say_of_widget (_ ("${engine} has no place for the “${key}” of “${widget}”"), target,
                        widget, key);
}

/* Why the slice `id` will not be in the widget's theme, or NULL. */
static char *
describe_lost_part (const NfFormat *target, const NfWidgetEntry *widget, guint id)
{
  const NfPartSet lost =
    nf_widget_entry_find_slice (widget, id) & target->widgets->lacks[widget->kind];
  char *whole = nf_describe_lost_widget (target, widget);

  if (whole != NULL || lost == 0)
    return whole;
  return nf_describe_lost_key (target, widget, nf_widget_part_keywords[g_bit_nth_lsf (lost, -1)]);
}

GArray *
nf_find_losses (const NfFormat *target,
                const NfSliceEntry *entry,
                const NfWidgetEntry *widget,
                const NfImage *image)
{
  const gboolean has_theme = widget != NULL && target->widgets != NULL;
  g_autofree char *unthemed = has_theme ? describe_lost_part (target, widget, entry->id) : NULL;
  g_autofree char *name = nf_list_names ((const char *const *) &entry->name, 1, 1);
  GArray *losses = g_array_new (FALSE, FALSE, sizeof (NfLoss));
  NfSlice given = nf_slice_entry_settings (entry, image);
  Remarks lost;

  g_array_set_clear_func (losses, clear_loss);
  nf_slice_copy_properties (&given, &(NfSlice){ 0 },
                            entry->inferred |
                              (has_theme && unthemed == NULL ? target->widgets->carries : 0));
  lost = find_lost (target, &given);
  for (Remark remark = 0; remark < FIRST_NOTE; remark++)
    if (lost & BIT (remark))
      {
        const NfLoss loss = { remark, say (target, remark, name),
                              fixes[remark].label != NULL ? _ (fixes[remark].label) : NULL };

        g_array_append_val (losses, loss);
      }
  if (unthemed != NULL && !widget->inferred)
    g_array_append_vals (losses, &(NfLoss){ REMARK_COUNT, g_strdup (unthemed) }, 1);
  return losses;
}

/* The longest span between pins stays the middle, and the borders take in all the rest. */
static void
widen_borders_over_pins (NfSlice *slice, NfDirection direction)
{
  NfProfile profile = nf_profile_get (slice, direction);
  const NfBands pins = profile.pins;
  NfBand middle = { 0, -1 };

  for (int i = 0; i <= pins.count; i++)
    {
      const NfBand span = { i > 0 ? pins.bands[i - 1].to : profile.border[0],
                            i < pins.count ? pins.bands[i].from
                                           : profile.length - profile.border[1] };

      if (span.to - span.from > middle.to - middle.from)
        middle = span;
    }
  profile.border[0] = middle.from;
  profile.border[1] = profile.length - middle.to;
  profile.pins = (NfBands){ 0 };
  nf_profile_set (slice, direction, &profile);
}

/* Content stays where it was, if the engine has padding. */
static void
move_pins_into_corners (const NfAbilities *can, NfSlice *slice)
{
  if (can->carries & NF_PROPERTY (PADDING))
    {
      slice->padding = nf_slice_padding (slice);
      slice->has_padding = true;
    }
  widen_borders_over_pins (slice, NF_ACROSS);
  widen_borders_over_pins (slice, NF_DOWN);
}

void
nf_fix_loss (const NfFormat *target, NfSlice *slice, int kind)
{
  const NfSlice nearest = nf_nearest_slice (target, slice);

  if (kind < 0 || kind >= FIRST_NOTE || !(find_lost (target, slice) & BIT (kind)))
    return;
  if (kind == LOSES_PINS)
    move_pins_into_corners (&target->abilities, slice);
  else
    nf_slice_copy_properties (slice, &nearest, fixes[kind].properties);
}

gboolean
nf_is_change_futile (const NfFormat *target, const NfSlice *slice, const NfSlice *changed)
{
  const Remarks brought = find_lost (target, changed) & ~find_lost (target, slice);
  NfSlice fixed = *changed;

  for (Remark remark = 0; remark < FIRST_NOTE; remark++)
    if (brought & BIT (remark))
      nf_fix_loss (target, &fixed, remark);
  return brought != 0 && nf_slice_compare_values (slice, &fixed) == 0;
}

static gboolean
is_too_small (const NfFormat *target, const NfSlice *nearest, NfSize size, float scale)
{
  const NfAbilities *can = &target->abilities;
  const gboolean has_pins = nearest->pins.x.count + nearest->pins.y.count > 0;
  const NfSize least = nf_slice_min_art_size (nearest, scale);

  if (can->small == NF_SMALL_AS_ASKED || (can->small == NF_SMALL_SHRINKS && !has_pins))
    return FALSE;
  return size.w < least.w || size.h < least.h || nf_engine_shrinks (target, nearest, size, scale);
}

/* Whether rounding up can give another count than rounding to the nearest. It can at a whole number
 * of tiles too, where the engine's arithmetic comes out a hair above. */
static gboolean
has_extra_tile (const NfSlice *nearest, NfSize size, float scale)
{
  const NfSize borders = nf_slice_min_art_size (nearest, scale);
  const NfRect center = nf_piece_rect (nearest, NF_MIDDLE);
  const int spans[] = { size.w - borders.w, size.h - borders.h };
  const int tiles[] = { nf_scaled (center.w, scale), nf_scaled (center.h, scale) };

  for (int i = 0; i < NF_FILL_SLOT_COUNT; i++)
    {
      const int span = spans[nf_fill_slots[i].direction];
      const int tile = tiles[nf_fill_slots[i].direction];

      if (nf_fill_slot_get (nearest, nf_fill_slots[i]) == NF_ROUND &&
          nf_fill_slot_matters (nearest, nf_fill_slots[i]) && span >= tile &&
          2 * (span % tile) < tile)
        return TRUE;
    }
  return FALSE;
}

static Remarks
compare_at_size (const NfFormat *target, const NfSlice *nearest, NfSize size, float scale)
{
  const NfAbilities *can = &target->abilities;

  if (is_too_small (target, nearest, size, scale))
    return BIT (SMALL_RULE + can->small);
  if (is_height_locked (can, nearest) && size.h != nf_scaled (nearest->rect.h, scale))
    return BIT (LOCKS_HEIGHT);
  if (can->rounds_up && has_extra_tile (nearest, size, scale))
    return BIT (ROUNDS_UP);
  return 0;
}

char *
nf_describe_size (const NfFormat *target, const NfSlice *slice, NfSize size, float scale)
{
  const NfAbilities *can = &target->abilities;
  const NfSlice nearest = nf_nearest_slice (target, slice);
  Remarks remarks =
    compare_at_size (target, &nearest, size, scale > 0 ? scale : nf_slice_scale (&nearest));
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  if (can->samples_neighbors && nearest.filter != NF_NEAREST)
    remarks |= BIT (can->insets_samples ? INSETS_SAMPLES : SAMPLES_NEIGHBORS);
  for (Remark remark = FIRST_NOTE; remark < REMARK_COUNT; remark++)
    if (remarks & BIT (remark))
      g_ptr_array_add (lines, say (target, remark, ""));
  return lines->len > 0 ? g_strjoinv ("\n", (char **) lines->pdata) : NULL;
}
