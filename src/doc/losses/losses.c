#include "doc/losses/losses.h"

#include <glib/gi18n.h>

#include "doc/base/names.h"
#include "doc/formats/common/template.h"
#include "doc/formats/interface/format.h"
#include "doc/losses/remarks.h"
#include "doc/model/fill-slots.h"

#define MAX_NAMES_LISTED 3

/* clang-format off */
/* A fix gives the slice these properties of the nearest one. Pins have a better one. */
static const struct
{
  const char *label;
  NfPropertySet properties;
} fixes[NF_FIRST_NOTE] = {
  [NF_LOSES_TILING] = { N_("Stretch Instead"), NF_PROPERTY (FILL) },
  [NF_LOSES_STRETCHING] = { N_("Tile Instead"), NF_PROPERTY (FILL) },
  [NF_LOSES_ROUNDING] = { N_("Tile Instead"), NF_PROPERTY (FILL) },
  [NF_LOSES_MIRRORING] = { N_("Tile Instead"), NF_PROPERTY (FILL) },
  [NF_SHARES_FILL + NF_FILL_PER_SLICE] = { N_("Fill Alike"), NF_PROPERTY (FILL) },
  [NF_SHARES_FILL + NF_FILL_PER_AXIS] = { N_("Fill Alike"), NF_PROPERTY (FILL) },
  [NF_SHARES_FILL + NF_FILL_FRAME_AND_CENTER] = { N_("Fill Alike"), NF_PROPERTY (FILL) },
  [NF_SHIFTS_TILES + NF_TILES_FROM_TOP_LEFT] = { N_("Start Tiles There"), NF_PROPERTY (ANCHOR) },
  [NF_SHIFTS_TILES + NF_TILES_FROM_BOTTOM_LEFT] = { N_("Start Tiles There"), NF_PROPERTY (ANCHOR) },
  [NF_SHIFTS_TILES + NF_TILES_FROM_CENTER] = { N_("Start Tiles There"), NF_PROPERTY (ANCHOR) },
  [NF_LOSES_HIDING] = { N_("Show the Pieces"), NF_PROPERTY (HIDE) },
  [NF_LOSES_HIDDEN_FRAME] = { N_("Show the Pieces"), NF_PROPERTY (HIDE) },
  [NF_LOSES_BORDER_LINE] = { N_("Leave a Gap"), NF_PROPERTY (BORDER) },
  [NF_LOSES_MEETING] = { N_("Leave a Gap"), NF_PROPERTY (BORDER) },
  [NF_LOSES_PINS] = { N_("Move into a Corner") },
  [NF_LOSES_SOME_PINS] = { N_("Remove Those Pins"), NF_PROPERTY (PINS) },
  [NF_LOSES_PROPERTY + NF_PROPERTY_PADDING] = { N_("Remove Padding"), NF_PROPERTY (PADDING) },
  [NF_LOSES_FULL_PADDING] = { N_("Reduce Padding"), NF_PROPERTY (PADDING) },
  [NF_LOSES_OUTSET] = { N_("Remove Overhang"), NF_PROPERTY (OUTSET) },
  [NF_LOSES_SOME_OUTSET] = { N_("Reduce Overhang"), NF_PROPERTY (OUTSET) },
  [NF_LOSES_LINEAR_CENTER] = { N_("Smooth It All"), NF_PROPERTY (FILTER) },
  [NF_LOSES_SMOOTHING] = { N_("Keep It Crisp"), NF_PROPERTY (FILTER) },
};
/* clang-format on */

struct NfLossReport
{
  const NfFormat *target;
  guint counts[NF_REMARK_COUNT];
  const char *names[NF_REMARK_COUNT][MAX_NAMES_LISTED];
};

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
  const NfRemarks remarks = nf_remarks_find (&self->target->abilities, slice, nearest);

  for (NfRemark remark = 0; remark < NF_REMARK_COUNT; remark++)
    if ((remarks & NF_REMARK (remark)) && self->counts[remark]++ < MAX_NAMES_LISTED)
      self->names[remark][self->counts[remark] - 1] = name;
}

void
nf_loss_report_write (const NfLossReport *self, GPtrArray *losses, GPtrArray *notes)
{
  for (NfRemark remark = 0; remark < (notes != NULL ? NF_REMARK_COUNT : NF_FIRST_NOTE); remark++)
    if (self->counts[remark] > 0)
      {
        g_autofree char *slices =
          nf_list_first_names (self->names[remark], self->counts[remark], MAX_NAMES_LISTED);

        g_ptr_array_add (remark < NF_FIRST_NOTE ? losses : notes,
                         nf_remark_describe (self->target, remark, slices));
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

static NfRemarks
find_lost (const NfFormat *target, const NfSlice *slice)
{
  const NfSlice nearest = nf_nearest_slice (target, slice);

  return nf_remarks_find (&target->abilities, slice, &nearest) & (NF_REMARK (NF_FIRST_NOTE) - 1);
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
  g_autofree char *name = nf_list_first_names ((const char *const *) &entry->name, 1, 1);
  GArray *losses = g_array_new (FALSE, FALSE, sizeof (NfLoss));
  NfSlice given = nf_slice_entry_settings (entry, image);
  NfRemarks lost;

  g_array_set_clear_func (losses, clear_loss);
  nf_slice_copy_properties (&given, &(NfSlice){ 0 },
                            entry->inferred |
                              (has_theme && unthemed == NULL ? target->widgets->carries : 0));
  lost = find_lost (target, &given);
  for (NfRemark remark = 0; remark < NF_FIRST_NOTE; remark++)
    if (lost & NF_REMARK (remark))
      {
        const NfLoss loss = { remark, nf_remark_describe (target, remark, name),
                              fixes[remark].label != NULL ? _ (fixes[remark].label) : NULL };

        g_array_append_val (losses, loss);
      }
  if (unthemed != NULL && !widget->inferred)
    g_array_append_vals (losses, &(NfLoss){ NF_REMARK_COUNT, g_strdup (unthemed) }, 1);
  return losses;
}

/* The longest span between pins stays the middle, and the borders take in all the rest. */
static void
widen_borders_over_pins (NfSlice *slice, NfDirection direction)
{
  NfProfile profile = nf_profile_get (slice, direction);
  const NfBands pins = profile.pins;
  const NfBand whole = { profile.border[0], profile.length - profile.border[1] };
  NfBand middle = { 0, -1 };

  for (int i = 0; i <= pins.count; i++)
    {
      const NfBand span = nf_span_between (whole, &pins, i);

      if (nf_band_length (span) > nf_band_length (middle))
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

  if (kind < 0 || kind >= NF_FIRST_NOTE || !(find_lost (target, slice) & NF_REMARK (kind)))
    return;
  if (kind == NF_LOSES_PINS)
    move_pins_into_corners (&target->abilities, slice);
  else
    nf_slice_copy_properties (slice, &nearest, fixes[kind].properties);
}

gboolean
nf_is_change_futile (const NfFormat *target, const NfSlice *slice, const NfSlice *changed)
{
  const NfRemarks brought = find_lost (target, changed) & ~find_lost (target, slice);
  NfSlice fixed = *changed;

  for (NfRemark remark = 0; remark < NF_FIRST_NOTE; remark++)
    if (brought & NF_REMARK (remark))
      nf_fix_loss (target, &fixed, remark);
  return brought != 0 && nf_slice_compare_values (slice, &fixed) == 0;
}
