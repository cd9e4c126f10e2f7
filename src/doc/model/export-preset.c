#include "doc/model/export-preset.h"

#include "doc/base/path.h"

NfExportPreset *
nf_export_preset_new (const char *target, const char *folder)
{
  NfExportPreset *self = g_atomic_rc_box_new0 (NfExportPreset);

  self->target = g_ascii_strdown (target, -1);
  self->folder = nf_path_absolute (folder);
  self->packing = NF_PACK_DEFAULTS;
  return self;
}

NfExportPreset *
nf_export_preset_copy (const NfExportPreset *self)
{
  NfExportPreset *copy = g_atomic_rc_box_dup (sizeof *self, (gpointer) self);

  copy->target = g_strdup (self->target);
  copy->folder = g_strdup (self->folder);
  if (copy->unknown != NULL)
    g_ref_string_acquire (copy->unknown);
  return copy;
}

NfExportPreset *
nf_export_preset_ref (const NfExportPreset *self)
{
  return g_atomic_rc_box_acquire ((NfExportPreset *) self);
}

static void
clear_preset (gpointer data)
{
  NfExportPreset *self = data;

  g_free (self->target);
  g_free (self->folder);
  g_clear_pointer (&self->unknown, g_ref_string_release);
}

void
nf_export_preset_unref (NfExportPreset *self)
{
  g_atomic_rc_box_release_full (self, clear_preset);
}

gboolean
nf_export_preset_same_place (const NfExportPreset *a, const NfExportPreset *b)
{
  return g_str_equal (a->target, b->target) && g_str_equal (a->folder, b->folder);
}

static gboolean
preset_equal (const NfExportPreset *a, const NfExportPreset *b)
{
  return nf_export_preset_same_place (a, b) && a->scale == b->scale && a->strict == b->strict &&
         a->embed == b->embed && a->pack == b->pack &&
         memcmp (&a->packing, &b->packing, sizeof a->packing) == 0;
}

GPtrArray *
nf_export_presets_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) nf_export_preset_unref);
}

gboolean
nf_export_presets_equal (const GPtrArray *a, const GPtrArray *b)
{
  if (a->len != b->len)
    return FALSE;
  for (guint i = 0; i < a->len; i++)
    if (!preset_equal (a->pdata[i], b->pdata[i]))
      return FALSE;
  return TRUE;
}
