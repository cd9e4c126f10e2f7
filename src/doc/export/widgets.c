#include "doc/export/widgets.h"

#include <glib/gi18n.h>

#include "doc/base/path.h"
#include "doc/codecs/font.h"
#include "doc/export/back.h"
#include "doc/export/focus.h"
#include "doc/files/ownership.h"
#include "doc/formats/common/template.h"
#include "doc/formats/registry.h"
#include "doc/losses/losses.h"
#include "doc/model/slice-ops.h"

/* A .meta that an earlier export made is no file of the game's own. */
static gboolean
was_exported (const NfExport *export, const char *path)
{
  g_autofree char *name = nf_path_relative (export->preset->folder, path);

  return nf_export_records_created (export->records, name);
}

/* Whether the slice has an origin that this export updates. `known` keeps the answer for each. */
static gboolean
goes_back (const NfExport *export, const NfSliceEntry *slice, GHashTable *known)
{
  NfOrigin *origin = slice->tie != NULL ? slice->tie->origin : NULL;
  const NfFormat *reader = export->format->reader != NULL ? export->format->reader : export->format;

  if (origin != NULL && !g_hash_table_contains (known, origin))
    g_hash_table_insert (known, origin,
                         GINT_TO_POINTER (nf_path_has_any_suffix (origin->path, reader->suffixes) &&
                                          !reader->is_no_origin &&
                                          nf_export_reaches_origin (export->preset, origin->path) &&
                                          !was_exported (export, origin->path)));
  return g_hash_table_lookup (known, origin) != NULL;
}

/* An inferred outset is worth an image of its own only to a theme. */
static void
drop_inferred (NfExport *export, GHashTable *known)
{
  const NfFormat *format = export->format;
  const gboolean keeps_outset =
    format->widgets != NULL || format->abilities.outsets == NF_OUTSETS_ANY;
  GPtrArray *slices = nf_slices_copy (export->project->state->slices);

  for (guint i = 0; i < slices->len; i++)
    {
      const NfSliceEntry *slice = slices->pdata[i];
      const NfPropertySet dropped = slice->inferred == 0 || goes_back (export, slice, known)
                                      ? slice->inferred
                                    : keeps_outset ? 0
                                                   : slice->inferred & NF_PROPERTY (OUTSET);

      if (dropped != 0)
        nf_slice_copy_properties (&nf_slices_unshare (slices, i)->settings, &(NfSlice){ 0 },
                                  dropped);
    }
  nf_project_set_slices (export->project, slices);
}

/* Nothing is added to a game's own files for widgets that nobody asked for. */
static gboolean
is_wanted (NfExport *export, const NfWidgetArt *art, GHashTable *known)
{
  const NfWidgetEntry *entry = art->entry;
  char *loss;

  NF_FOR_PARTS (part, entry->inferred ? nf_widget_entry_get_parts (entry) : 0)
    if (art->slices[part] != NULL && goes_back (export, art->slices[part], known))
      return FALSE;
  loss = nf_describe_lost_widget (export->format, entry);
  if (loss != NULL)
    nf_export_lose (export, entry, loss);
  return loss == NULL;
}

gboolean
nf_export_choose_widgets (NfExport *export, GError **error)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);
  gboolean has_default[NF_WIDGET_KIND_COUNT][2] = { 0 };

  drop_inferred (export, known);
  if (export->format->widgets == NULL || export->project->state->widgets->len == 0)
    return TRUE;
  nf_project_load_images (export->project);
  export->widget_arts = nf_project_resolve_widgets (export->project);
  for (guint i = 0; i < export->widget_arts->len; i++)
    {
      const NfWidgetArt *art = export->widget_arts->pdata[i];
      gboolean *is_taken = &has_default[art->entry->kind][art->entry->vertical];

      if (!nf_widget_entry_validate (art->entry, error))
        return nf_fail_in_project (error, export->project);
      if (!is_wanted (export, art, known))
        continue;
      g_array_append_vals (export->widgets,
                           &(NfExportWidget){ art, art->widget, .is_default = !*is_taken }, 1);
      *is_taken = TRUE;
    }
  return nf_export_flatten_focus (export, error);
}

static void
fit_widget (NfExport *export, NfExportWidget *widget, GHashTable *indices)
{
  const NfWidgetEntry *entry = widget->art->entry;
  const NfWidgetAbilities *can = export->format->widgets;
  const NfSlice *base = &widget->art->settings[nf_widget_kind_get_base (entry->kind)];
  const float own = nf_slice_scale (base);

  widget->scale = export->preset->scale > 0 ? (float) export->preset->scale
                  : nf_scale_is_whole (own) || export->format->abilities.scale != NF_NOT_CARRIED
                    ? own
                    : 1;
  for (NfWidgetPart part = 0; part < NF_PART_COUNT; part++)
    {
      const gboolean is_lost = entry->parts[part] != 0 && (can->lacks[entry->kind] & 1U << part);
      const guint id =
        part == NF_PART_FOCUS && widget->flat_focus != 0 ? widget->flat_focus : entry->parts[part];

      widget->slices[part] = is_lost ? -1 : nf_slices_look_up (indices, id);
      if (widget->slices[part] >= 0)
        widget->widget.parts[part] = &nf_export_slice (export, widget->slices[part])->settings;
      if (!is_lost)
        continue;
      widget->widget.parts[part] = NULL;
      nf_export_lose (export, entry,
                      nf_describe_lost_key (export->format, entry, nf_widget_part_keywords[part]));
    }
}

static gboolean
fit_font (NfExport *export, GError **error)
{
  const NfFont *font = &export->project->state->font;
  const NfFormat *format = export->format;
  const float scale = nf_export_widget (export, 0)->scale;
  const gboolean is_enlarged =
    export->preset->scale > 0 || format->abilities.scale == NF_NOT_CARRIED;
  g_autoptr (GBytes) bytes = nf_font_read (font->path, error);
  g_autofree char *name = nf_path_stem (font->path);
  g_autofree char *stem = nf_format_image_names (format)->sanitize (name);
  g_autofree char *path = bytes ? nf_export_path (export, stem, nf_font_get_suffix (bytes)) : NULL;

  if (bytes == NULL)
    return nf_fail_in_project (error, export->project);
  export->font.shown_size = nf_scaled (font->size, scale);
  export->font.size = is_enlarged ? export->font.shown_size : font->size;
  if (!nf_is_same_file (path, font->path) && format->reaches != NULL &&
      format->reaches (export->preset->folder, font->path))
    export->font.file = nf_path_relative (export->preset->folder, font->path);
  else
    {
      export->font.file = g_path_get_basename (path);
      export->font.bytes = nf_is_same_file (path, font->path) ? NULL : g_steal_pointer (&bytes);
    }
  return TRUE;
}

gboolean
nf_export_fit_widgets (NfExport *export, GError **error)
{
  const NfState *state = export->project->state;
  g_autoptr (GHashTable) indices =
    export->widgets->len > 0 ? nf_slices_index (state->slices) : NULL;

  for (guint i = 0; i < export->widgets->len; i++)
    fit_widget (export, &g_array_index (export->widgets, NfExportWidget, i), indices);
  if (export->widgets->len == 0 || state->font.path == NULL)
    return TRUE;
  if (!export->format->widgets->lacks_font)
    return fit_font (export, error);
  g_ptr_array_add (export->losses,
                   nf_template_expand (_ ("${engine} has no place for the font"), NULL, "engine",
                                       _ (export->format->title), NULL));
  return TRUE;
}
