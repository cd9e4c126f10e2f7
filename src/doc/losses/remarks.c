#include "doc/losses/remarks.h"

#include <glib/gi18n.h>

#include "doc/formats/common/template.h"
#include "doc/formats/interface/format.h"
#include "doc/model/fill-slots.h"

/* clang-format off */
static const char *const sentences[NF_REMARK_COUNT] = {
  /* Translators: keep ${engine} and ${slices} as they are. The latter is one name or several. */
  [NF_LOSES_TILING] = N_("${engine} cannot tile: ${slices} will stretch"),
  [NF_LOSES_STRETCHING] = N_("${engine} cannot stretch: ${slices} will tile"),
  [NF_LOSES_ROUNDING] = N_("${engine} cannot round to whole tiles: ${slices} will end in a cut tile"),
  [NF_LOSES_MIRRORING] = N_("${engine} cannot mirror: ${slices} will tile without flipping"),
  [NF_SHARES_FILL + NF_FILL_PER_SLICE] =
    N_("${engine} has one fill for a whole slice: every piece of ${slices} will fill alike"),
  [NF_SHARES_FILL + NF_FILL_PER_AXIS] =
    N_("${engine} has one fill for each axis: the edges and centre of ${slices} will fill alike"),
  [NF_SHARES_FILL + NF_FILL_FRAME_AND_CENTER] =
    N_("${engine} has one fill for the edges and one for the centre: ${slices} will fill alike across and down"),
  [NF_SHIFTS_TILES + NF_TILES_FROM_TOP_LEFT] =
    N_("${engine} starts tiles at the top left: ${slices} will be anchored there"),
  [NF_SHIFTS_TILES + NF_TILES_FROM_BOTTOM_LEFT] =
    N_("${engine} starts tiles at the bottom left: ${slices} will be anchored there"),
  [NF_SHIFTS_TILES + NF_TILES_FROM_CENTER] =
    N_("${engine} starts tiles at the centre: ${slices} will be anchored there"),
  [NF_LOSES_HIDING] = N_("${engine} cannot hide pieces: ${slices} will be drawn whole"),
  [NF_LOSES_HIDDEN_FRAME] = N_("${engine} can hide only the centre: the whole frame of ${slices} will be drawn"),
  [NF_LOSES_BORDER_LINE] =
    N_("${engine} needs a gap between borders: one line of the frame of ${slices} will be hidden with the centre"),
  [NF_LOSES_MEETING] =
    N_("${engine} needs a gap between borders: ${slices} will look a little different where they meet"),
  [NF_LOSES_PINS] = N_("${engine} has no pins: those of ${slices} will not keep their size"),
  [NF_LOSES_SOME_PINS] = N_("${engine} cannot hold so many pins: the last ones of ${slices} will stretch"),
  [NF_LOSES_FULL_PADDING] = N_("${engine} needs room for content: the padding of ${slices} will be smaller"),
  [NF_LOSES_OUTSET] = N_("${engine} has no outset: ${slices} will be drawn within the layout box"),
  [NF_LOSES_SOME_OUTSET] = N_("${engine} has no outset beyond the padding: that of ${slices} will be smaller"),
  [NF_LOSES_FRACTION] = N_("${engine} cannot take this fractional scale: ${slices} will be at the art’s own size"),
  [NF_LOSES_LINEAR_CENTER] = N_("${engine} cannot smooth only the centre: all of ${slices} will be smooth"),
  [NF_LOSES_SMOOTHING] = N_("${engine} cannot smooth: ${slices} will be crisp"),
  [NF_SHARES_FILTER] = N_("${engine} has one filter for each image: ${slices} will not be smooth"),

  [NF_SET_TILING] = N_("${engine} keeps the fill outside the exported file: turn tiling on for ${slices}"),
  [NF_SET_HIDING] = N_("${engine} keeps hiding outside the exported file: turn the centre off for ${slices}"),
  [NF_SET_NEAREST] = N_("${engine} keeps the filter outside the exported file: choose nearest for ${slices}"),
  [NF_SET_LINEAR] = N_("${engine} keeps the filter outside the exported file: choose linear for ${slices}"),
  [NF_ENLARGES_CRISPLY] = N_("${engine} gets art that is enlarged pixel by pixel: ${slices} will be less smooth"),
  [NF_SAMPLES_NEIGHBORS] = N_("${engine} smooths across the edges of pieces, so they blend more than is drawn here"),
  [NF_INSETS_SAMPLES] =
    N_("${engine} leaves out half a pixel at each end of a smooth stretch, so it differs a little from what is drawn here"),
  [NF_ROUNDS_UP] = N_("${engine} rounds the number of tiles up, so it may draw one more"),
  [NF_LOCKS_HEIGHT] = N_("Phaser keeps the height of a slice that has no top or bottom border"),
  [NF_SMALL_RULE + NF_SMALL_OVERLAPS] = N_("${engine} lets borders overlap where they do not fit"),
  [NF_SMALL_RULE + NF_SMALL_CROPS] = N_("${engine} crops borders where they do not fit, and its cut may be one line off"),
  [NF_SMALL_RULE + NF_SMALL_SHRINKS] = N_("${engine} squeezes the fixed parts where they do not fit"),
  [NF_SMALL_RULE + NF_SMALL_FAVORS_FIRST] =
    N_("${engine} keeps the left and top borders whole where borders do not fit, at the cost of the others"),
  [NF_SMALL_RULE + NF_SMALL_SHRINKS_ALL] = N_("${engine} shrinks all four borders alike where two do not fit"),
  [NF_SMALL_RULE + NF_SMALL_SHRINKS_EARLY] = N_("${engine} shrinks all four borders at any size below that of the art"),
  [NF_SMALL_RULE + NF_SMALL_SHRINKS_ALL_OR_STOPS] =
    N_("Where the borders do not fit, PixiJS shrinks all four alike, and Phaser draws the panel larger than asked"),
};
/* clang-format on */

static NfRemarks
compare_slot (const NfAbilities *can, const NfSlice *slice, const NfSlice *nearest, NfFillSlot slot)
{
  const NfFill wanted = nf_fill_slot_get (slice, slot);
  const NfFill possible = nf_nearest_fill (can->fills, wanted);
  const NfFill drawn = nf_fill_slot_get (nearest, slot);
  NfRemarks remarks = 0;

  if (drawn != possible)
    return NF_REMARK (NF_SHARES_FILL + can->fill_scope);
  if (drawn != wanted)
    remarks |= NF_REMARK (drawn == NF_STRETCH    ? NF_LOSES_TILING
                          : wanted == NF_STRETCH ? NF_LOSES_STRETCHING
                          : wanted == NF_ROUND   ? NF_LOSES_ROUNDING
                                                 : NF_LOSES_MIRRORING);
  if (drawn == NF_TILE && (wanted == NF_TILE || wanted == NF_MIRROR) &&
      nf_fill_slot_anchor (slice, slot) != nf_fill_slot_anchor (nearest, slot))
    remarks |= NF_REMARK (NF_SHIFTS_TILES + can->tile_start);
  if (drawn != NF_STRETCH && can->sets_fill_outside)
    remarks |= NF_REMARK (NF_SET_TILING);
  if (drawn == NF_ROUND && can->rounds_up)
    remarks |= NF_REMARK (NF_ROUNDS_UP);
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
static NfRemarks
compare_borders (const NfSlice *slice, const NfSlice *nearest)
{
  NfSlice whole = *slice;

  whole.hide = 0;
  if (nf_insets_equal (slice->border, nearest->border))
    return 0;
  if (nearest->hide != 0)
    return NF_REMARK (NF_LOSES_BORDER_LINE);
  if ((slice->hide & nf_visible_pieces (&whole)) != 0 ||
      smooths_otherwise (slice, nearest, NF_ACROSS) || smooths_otherwise (slice, nearest, NF_DOWN))
    return NF_REMARK (NF_LOSES_MEETING);
  return 0;
}

static NfRemarks
compare_hiding (const NfAbilities *can, const NfSlice *slice, const NfSlice *nearest)
{
  NfRemarks remarks = 0;

  if (nf_visible_pieces (nearest) & ~nf_visible_pieces (slice))
    remarks |=
      NF_REMARK (can->hiding == NF_HIDES_NOTHING ? NF_LOSES_HIDING : NF_LOSES_HIDDEN_FRAME);

  if (nearest->hide == NF_HIDE (NF_MIDDLE) && can->sets_fill_outside)
    remarks |= NF_REMARK (NF_SET_HIDING);
  return remarks;
}

static NfRemarks
compare_filters (const NfAbilities *can, const NfSlice *slice, const NfSlice *nearest)
{
  const NfFilter drawn = nf_effective_filter (nearest);
  NfRemarks remarks = 0;

  if (drawn != nf_effective_filter (slice))
    remarks |= NF_REMARK (drawn == NF_LINEAR                  ? NF_LOSES_LINEAR_CENTER
                          : can->smoothing == NF_ALWAYS_CRISP ? NF_LOSES_SMOOTHING
                                                              : NF_SHARES_FILTER);
  if (can->filter == NF_NOT_CARRIED && (drawn != NF_NEAREST || can->smoothing == NF_STARTS_SMOOTH))
    remarks |= NF_REMARK (drawn == NF_NEAREST ? NF_SET_NEAREST : NF_SET_LINEAR);
  if (can->scale == NF_NOT_CARRIED && slice->scale > 1 && drawn != NF_NEAREST)
    remarks |= NF_REMARK (NF_ENLARGES_CRISPLY);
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

static NfRemarks
compare_undeclared (const NfAbilities *can, const NfSlice *slice)
{
  return (NfRemarks) nf_slice_find_effective (slice, ~(NF_GRADED_PROPERTIES | can->carries))
         << NF_LOSES_PROPERTY;
}

static gboolean
is_our_rule (NfSmallRule rule)
{
  return rule == NF_SMALL_CROPS || rule == NF_SMALL_SHRINKS || rule == NF_SMALL_AS_ASKED;
}

gboolean
nf_is_height_locked (const NfAbilities *can, const NfSlice *slice)
{
  return can->locks_height && slice->border.top + slice->border.bottom == 0;
}

NfRemarks
nf_remarks_find (const NfAbilities *can, const NfSlice *slice, const NfSlice *nearest)
{
  const NfInsets padding = nf_slice_padding (slice);
  const gboolean has_border = !nf_insets_equal (slice->border, (NfInsets){ 0 });
  NfRemarks remarks = compare_borders (slice, nearest) | compare_hiding (can, slice, nearest) |
                      compare_filters (can, slice, nearest) | compare_undeclared (can, slice);

  for (int i = 0; i < NF_FILL_SLOT_COUNT; i++)
    if (nf_fill_slot_matters (slice, nf_fill_slots[i]))
      remarks |= compare_slot (can, slice, nearest, nf_fill_slots[i]);
  if (loses_pins (slice, nearest))
    remarks |= NF_REMARK (can->max_cells == 0 ? NF_LOSES_PINS : NF_LOSES_SOME_PINS);
  if ((can->carries & NF_PROPERTY (PADDING)) && !nf_insets_equal (padding, slice->border) &&
      !nf_insets_equal (padding, nf_slice_padding (nearest)))
    remarks |= NF_REMARK (NF_LOSES_FULL_PADDING);
  if (!nf_insets_equal (slice->outset, nearest->outset))
    remarks |= NF_REMARK (can->outsets == NF_OUTSETS_NONE ? NF_LOSES_OUTSET : NF_LOSES_SOME_OUTSET);
  if (nf_slice_scale (slice) != nf_slice_scale (nearest))
    remarks |= NF_REMARK (NF_LOSES_FRACTION);
  if (has_border && (!is_our_rule (can->small) || slice->undersize != nearest->undersize))
    remarks |= NF_REMARK (NF_SMALL_RULE + can->small);
  if (has_border && nf_is_height_locked (can, slice))
    remarks |= NF_REMARK (NF_LOCKS_HEIGHT);
  return remarks;
}

char *
nf_remark_describe (const NfFormat *target, NfRemark remark, const char *slices)
{
  const char *sentence =
    sentences[remark] != NULL ? sentences[remark] : nf_properties[remark - NF_LOSES_PROPERTY].loss;

  return nf_template_expand (_ (sentence), NULL, "engine", _ (target->title), "slices", slices,
                             NULL);
}
