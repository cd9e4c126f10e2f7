#include "doc/formats/godot/godot-values.h"

#include <math.h>

#include "doc/base/json.h"
#include "doc/formats/godot/godot-filter.h"
#include "doc/model/slice-ops.h"

#define SIDE_COUNT 4
#define CONTENT_PROPERTIES (NF_PROPERTY (BORDER) | NF_PROPERTY (PADDING) | NF_PROPERTY (OUTSET))

/* A content margin that follows the texture margin. */
#define UNSET (-1)

/* Godot leaves out a property that has its default, and so do we. */
static void
set_property (const NfGodotEdit *self, const char *key, const char *value, gboolean is_default)
{
  const NfSpanNode *property = nf_span_node_find (self->section, key);
  g_autofree char *line = g_strconcat (key, " = ", value, NULL);

  if (property != NULL)
    nf_text_patch_set_numbers (self->patch, property->value, value);
  else if (!is_default)
    nf_text_patch_add_below (self->patch, self->section->value.end, line);
}

static int
side_of (NfInsets insets, int side)
{
  return ((const int[]){ insets.left, insets.top, insets.right, insets.bottom })[side];
}

/* NAN where the file has none. */
static double
get_side (const NfGodotEdit *self, const char *prefix, int side)
{
  g_autofree char *key = g_strconcat (prefix, nf_side_keys[side], NULL);
  double value = NAN;

  return nf_span_node_get_number (self->section, key, self->patch->text, &value, NULL) ? value
                                                                                       : NAN;
}

/* A fraction that opens as `value` stays. */
static void
set_side (const NfGodotEdit *self, const char *prefix, int side, int value, gboolean is_default)
{
  g_autofree char *key = g_strconcat (prefix, nf_side_keys[side], NULL);
  g_autofree char *text = g_strdup_printf (self->kind->counts_in_whole ? "%d" : "%d.0", value);

  if (round (get_side (self, prefix, side)) != value)
    set_property (self, key, text, is_default);
}

static void
set_sides (const NfGodotEdit *self, const char *prefix, NfInsets insets, gboolean spells_zeros)
{
  for (int side = 0; side < SIDE_COUNT; side++)
    set_side (self, prefix, side, side_of (insets, side),
              side_of (insets, side) == 0 && !spells_zeros);
}

/* Godot counts these from the layout box, and our padding counts from the art's edge. */
static void
set_content_margins (const NfGodotEdit *self, const NfSlice *slice)
{
  for (int side = 0; side < SIDE_COUNT; side++)
    {
      const int margin = side_of (nf_slice_box_padding (slice), side);
      const gboolean is_spelled =
        slice->has_padding &&
        (self->patch->is_new || get_side (self, "content_margin_", side) >= 0);
      const gboolean is_unset = !is_spelled && margin == side_of (slice->border, side);

      set_side (self, "content_margin_", side, is_unset ? UNSET : margin, is_unset);
    }
}

static void
set_fill (const NfGodotEdit *self, const char *key, NfFill fill)
{
  for (gsize mode = 0; mode < G_N_ELEMENTS (nf_godot_fills); mode++)
    if (nf_godot_fills[mode] == fill)
      set_property (self, key, (const char[]){ (char) ('0' + mode), '\0' }, mode == 0);
}

void
nf_godot_set_region (const NfGodotEdit *self, NfRect rect, gboolean is_whole)
{
  const char *gap = self->is_godot3 ? " " : "";
  g_autofree char *value =
    g_strdup_printf ("Rect2(%s%d, %d, %d, %d%s)", gap, rect.x, rect.y, rect.w, rect.h, gap);

  set_property (self, self->kind->region, value, is_whole && !self->patch->is_new);
}

void
nf_godot_set_settings (const NfGodotEdit *self, const NfSlice *slice, NfPropertySet wanted)
{
  const NfPropertySet set = wanted & self->kind->holds;

  if (set & NF_PROPERTY (BORDER))
    set_sides (self, self->kind->borders[self->is_godot3], slice->border, self->patch->is_new);
  if ((set & CONTENT_PROPERTIES) && (self->kind->holds & NF_PROPERTY (PADDING)))
    set_content_margins (self, slice);
  if (set & NF_PROPERTY (OUTSET))
    set_sides (self, "expand_margin_", slice->outset, FALSE);
  if (set & NF_PROPERTY (FILL))
    {
      set_fill (self, "axis_stretch_horizontal", slice->fill.x);
      set_fill (self, "axis_stretch_vertical", slice->fill.y);
    }
  if (set & NF_PROPERTY (HIDE))
    set_property (self, "draw_center", slice->hide ? "false" : "true", !slice->hide);
}

void
nf_godot_set_filter (NfTextPatch *patch, const NfSpanNode *canvas, NfFilter filter)
{
  set_property (&(NfGodotEdit){ patch, canvas }, "texture_filter",
                nf_godot_canvas_spell_filter (filter), FALSE);
}

typedef struct
{
  NfGodotEdit edit;
  const NfSlice *slice;
} Spelling;

static gboolean
set_all (NfTextPatch *patch, gpointer data, GError **error)
{
  Spelling *self = data;
  const NfSpanNode empty = { .value = { patch->text, patch->text } };
  const NfGodotEdit edit = { patch, &empty, self->edit.kind, self->edit.is_godot3 };

  nf_godot_set_region (&edit, self->slice->rect, FALSE);
  nf_godot_set_settings (&edit, self->slice, NF_ALL_PROPERTIES);
  return TRUE;
}

char *
nf_godot_spell_slice (const NfGodotKind *kind, const NfSlice *slice, gboolean is_godot3)
{
  g_autoptr (GBytes) blank = g_bytes_new_static ("\n", 1);
  Spelling spelling = { { .kind = kind, .is_godot3 = is_godot3 }, slice };
  GString *text = nf_text_patch_run (blank, TRUE, set_all, &spelling, NULL);

  return g_string_free (g_string_erase (text, 0, 1), FALSE);
}
