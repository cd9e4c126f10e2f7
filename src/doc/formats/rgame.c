/* RGame's UI atlas, whose edges and centres always tile. */

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/base/text.h"
#include "doc/formats/common/atlas.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/interface/format.h"

static gboolean
recognize (const NfInput *input)
{
  return nf_json_get (input->json, "nine_slices") != NULL;
}

static gboolean
read_border (const cJSON *item, NfInsets *border, GError **error)
{
  int all;

  if (cJSON_IsObject (item))
    return nf_json_to_insets (item, border, error);
  if (!nf_json_to_int (item, 0, NF_MAX_NUMBER, &all, error))
    return FALSE;
  *border = (NfInsets){ all, all, all, all };
  return TRUE;
}

/* Leaves `scale` as it is where `object` has none. */
static gboolean
read_scale (const cJSON *object, double *scale, GError **error)
{
  const cJSON *item = nf_json_get (object, "scale");

  if (item != NULL)
    *scale = cJSON_GetNumberValue (item);
  return *scale > 0 || nf_fail (error, NF_ERROR_INVALID, _ ("“scale” must be a number above 0"));
}

static gboolean
read_entry (
  NfImport *import, const NfImageSource *sheet, const cJSON *entry, double scale, GError **error)
{
  const cJSON *border = nf_json_get (entry, "border");
  NfSlice settings = { .fill = { NF_TILE, NF_TILE } };
  NfFrame frame;

  if (!nf_json_to_rect (entry, &settings.rect, error))
    return FALSE;
  if ((border != NULL && !read_border (border, &settings.border, error)) ||
      !read_scale (entry, &scale, error))
    return nf_fail_in_key (error, entry->string);
  settings.scale = nf_import_scale (import, entry->string, scale);
  frame = nf_frame_plain (settings.rect);
  return nf_atlas_add (import, entry->string, sheet, &frame, &settings,
                       border != NULL ? NF_BORDERS_GIVEN : NF_BORDERS_UNKNOWN, error);
}

static gboolean
read_rgame (NfImport *import, GError **error)
{
  const cJSON *root = import->input->json;
  const cJSON *entries = nf_json_get (root, "nine_slices");
  const char *image = nf_json_require_string (root, "image", error);
  g_autoptr (NfImageSource) sheet = NULL;
  const cJSON *entry;
  double scale = 1;

  if (image == NULL || !read_scale (root, &scale, error) ||
      !nf_json_expect_object (entries, error) ||
      !nf_check_slice_count (cJSON_GetArraySize (entries), error))
    return FALSE;
  sheet = nf_atlas_find_sheet (import, image, TRUE);
  cJSON_ArrayForEach (entry, entries)
    if (!read_entry (import, sheet, entry, scale, error))
      return FALSE;
  return TRUE;
}

static cJSON *
new_entry (const NfSlice *slice)
{
  cJSON *entry = nf_json_new_rect (slice->rect);

  cJSON_AddItemToObjectCS (entry, "border", nf_json_new_insets (slice->border));
  if (slice->scale > 1)
    cJSON_AddNumberToObject (entry, "scale", slice->scale);
  return entry;
}

static gboolean
write_rgame (NfExport *export, GError **error)
{
  g_autoptr (cJSON) root = cJSON_CreateObject ();
  g_autofree char *first = nf_quote (nf_export_slice (export, 0)->name, NF_QUOTE_RUBY);
  g_autofree char *file = g_strconcat (export->stem, ".rgame.json", NULL);
  g_autofree char *path = nf_quote (file, NF_QUOTE_RUBY);
  cJSON *entries;

  cJSON_AddStringToObject (root, "image", nf_export_image (export, 0)->file);
  cJSON_AddNumberToObject (root, "scale", 1);
  entries = cJSON_AddObjectToObject (root, "nine_slices");
  for (guint i = 0; i < export->slices->len; i++)
    cJSON_AddItemToObject (entries, nf_export_slice (export, i)->name,
                           new_entry (&nf_export_slice (export, i)->settings));
  nf_export_add_text (export, file, "", g_string_append_c (nf_json_print (root, 3), '\n'));
  nf_export_add_images (export);
  export->usage =
    g_strdup_printf ("renderer.register_ui_atlas(RGame::Core::UiAtlas.load(app, %s))\n"
                     "renderer.nine_slice(:%s, 20, 20, 300, 120)",
                     path, first);
  return TRUE;
}

const NfFormat nf_format_rgame = {
  .id = "rgame",
  .title = N_("RGame"),
  .suffixes = { ".json" },
  .syntax = NF_SYNTAX_JSON,
  .recognize = recognize,
  .read = read_rgame,
  .write = write_rgame,
  .abilities = {
    .fills = NF_ONLY_TILES,
    .scale = NF_PER_SLICE,
.needs_whole_scale = TRUE,
    .smoothing = NF_ALWAYS_CRISP,
    .has_regions = TRUE,
    .needs_one_image = TRUE,
    .needs_middle = TRUE,
  },
  .is_engine = TRUE,
};
