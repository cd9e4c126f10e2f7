#include "doc/model/state.h"

#include "doc/base/path.h"

NfState *
nf_state_new (void)
{
  NfState *self = g_atomic_rc_box_new (NfState);

  *self = (NfState){ nf_slices_new (), nf_export_presets_new (), .widgets = nf_widgets_new () };
  return self;
}

static NfState *
copy_state (const NfState *self)
{
  NfState *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  g_ptr_array_ref (copy->slices);
  g_ptr_array_ref (copy->exports);
  g_ptr_array_ref (copy->widgets);
  if (copy->font.path != NULL)
    g_ref_string_acquire (copy->font.path);
  if (copy->unknown != NULL)
    g_ref_string_acquire (copy->unknown);
  return copy;
}

static void
clear_state (gpointer data)
{
  NfState *self = data;

  g_ptr_array_unref (self->slices);
  g_ptr_array_unref (self->exports);
  g_ptr_array_unref (self->widgets);
  g_clear_pointer (&self->font.path, g_ref_string_release);
  g_clear_pointer (&self->unknown, g_ref_string_release);
}

gboolean
nf_state_same_skin (const NfState *a, const NfState *b)
{
  return nf_widgets_equal (a->widgets, b->widgets) && a->font.size == b->font.size &&
         g_strcmp0 (a->font.path, b->font.path) == 0;
}

gboolean
nf_state_equal (const NfState *a, const NfState *b)
{
  return a->auto_export == b->auto_export && g_strcmp0 (a->unknown, b->unknown) == 0 &&
         nf_export_presets_equal (a->exports, b->exports) && nf_state_same_skin (a, b) &&
         nf_slices_equal (a->slices, b->slices);
}

NfState *
nf_state_ref (const NfState *self)
{
  return g_atomic_rc_box_acquire ((NfState *) self);
}

void
nf_state_unref (NfState *self)
{
  g_atomic_rc_box_release_full (self, clear_state);
}

NfState *
nf_state_with_slices (const NfState *self, GPtrArray *slices)
{
  NfState *copy = copy_state (self);

  g_ptr_array_unref (copy->slices);
  copy->slices = slices;
  return copy;
}

NfState *
nf_state_with_exports (const NfState *self, GPtrArray *exports, gboolean auto_export)
{
  NfState *copy = copy_state (self);

  g_ptr_array_unref (copy->exports);
  copy->exports = exports != NULL ? g_ptr_array_ref (exports) : nf_export_presets_new ();
  copy->auto_export = auto_export;
  return copy;
}

NfState *
nf_state_with_widgets (const NfState *self, GPtrArray *widgets)
{
  NfState *copy = copy_state (self);

  g_ptr_array_unref (copy->widgets);
  copy->widgets = widgets;
  return copy;
}

NfState *
nf_state_with_font (const NfState *self, const char *path, int size)
{
  NfState *copy = copy_state (self);

  g_clear_pointer (&copy->font.path, g_ref_string_release);
  copy->font = path != NULL ? (NfFont){ g_ref_string_new (path), size } : (NfFont){ 0 };
  return copy;
}

static char *
relocate_path (const char *path, gconstpointer data)
{
  const char *const *folders = data;

  return nf_path_relocate (path, folders[0], folders[1]);
}

NfState *
nf_state_relocate (const NfState *self, const char *from, const char *to)
{
  g_autoptr (GPtrArray) exports = nf_export_presets_new ();
  g_autofree char *font = self->font.path ? nf_path_relocate (self->font.path, from, to) : NULL;
  g_autoptr (NfState) moved = NULL;

  for (guint i = 0; i < self->exports->len; i++)
    {
      NfExportPreset *preset = nf_export_preset_copy (self->exports->pdata[i]);
      g_autofree char *old = preset->folder;

      preset->folder = nf_path_relocate (old, from, to);
      g_ptr_array_add (exports, preset);
    }
  moved = nf_state_with_slices (
    self, nf_slices_move_files (self->slices, relocate_path, (const char *[]){ from, to }));
  nf_state_replace (&moved, nf_state_with_font (moved, font, self->font.size));
  return nf_state_with_exports (moved, exports, self->auto_export);
}

void
nf_state_replace (NfState **slot, NfState *state)
{
  g_clear_pointer (slot, nf_state_unref);
  *slot = state;
}
