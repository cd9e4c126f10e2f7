/* TexturePacker's JSON, as Phaser and PixiJS load it: hash, array and multi-atlas. */

#include <glib/gi18n.h>

#include "doc/base/error.h"
#include "doc/formats/common/atlas.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/interface/format.h"

static gboolean
recognize (const NfInput *input)
{
  const cJSON *pages = nf_json_get (input->json, "textures");

  return nf_json_get (cJSON_IsArray (pages) ? pages->child : input->json, "frames") != NULL;
}

/* PixiJS has four insets, and Phaser the centre. */
static gboolean
read_borders (
  const cJSON *object, NfRect whole, NfInsets *border, NfBorders *borders, GError **error)
{
  const cJSON *insets = nf_json_get (object, "borders");
  const cJSON *center = nf_json_get (object, "scale9Borders");
  NfRect rect;

  *borders = insets != NULL || center != NULL ? NF_BORDERS_GIVEN : NF_BORDERS_UNKNOWN;
  if (insets != NULL)
    return nf_json_to_insets (insets, border, error);
  if (center == NULL)
    return TRUE;
  if (!nf_json_to_rect (center, &rect, error))
    return FALSE;
  *border = nf_borders_around (rect, whole.w, whole.h);
  return TRUE;
}

static gboolean
read_frame (NfImport *import,
            const NfImageSource *sheet,
            const cJSON *object,
            const char *name,
            GError **error)
{
  NfSlice settings = { 0 };
  NfBorders borders;
  NfFrame frame;

  if (!nf_frame_from_json (object, &frame, error) ||
      !read_borders (object, frame.trim, &settings.border, &borders, error))
    return nf_fail_in_slice (error, name);
  if (nf_json_get (object, "pivot") != NULL || nf_json_get (object, "anchor") != NULL)
    nf_import_remark (import, name, _ ("pivots were left out"));
  return nf_atlas_add (import, name, sheet, &frame, &settings, borders, error);
}

static void
note_scale (NfImport *import, const cJSON *scale)
{
  const double value = cJSON_IsString (scale) ? g_ascii_strtod (scale->valuestring, NULL)
                                              : cJSON_GetNumberValue (scale);

  if (scale != NULL && value != 1)
    nf_import_note (import, _ ("“scale” was left out; sizes are in the image’s own pixels"));
}

/* `about` is where the page's image is named. */
static gboolean
read_page (NfImport *import, const cJSON *page, const cJSON *about, GError **error)
{
  const cJSON *frames = nf_json_require (page, "frames", error);
  g_autoptr (NfImageSource) sheet =
    nf_atlas_find_sheet (import, cJSON_GetStringValue (nf_json_get (about, "image")));
  const cJSON *object;

  if (frames == NULL || !(cJSON_IsArray (frames) || nf_json_expect_object (frames, error)) ||
      !nf_check_slice_count (cJSON_GetArraySize (frames), error))
    return FALSE;
  if (cJSON_IsTrue (nf_json_get (about, "premultipliedAlpha")))
    nf_image_source_derive (&sheet, NF_SOURCE_STRAIGHT, NULL);
  cJSON_ArrayForEach (object, frames)
    {
      const char *written =
        object->string ? object->string : nf_json_require_string (object, "filename", error);
      g_autofree char *name = written != NULL ? nf_atlas_name (written) : NULL;

      if (name == NULL)
        return nf_fail_in_key (error, frames->string);
      if (!read_frame (import, sheet, object, name, error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
read_texturepacker (NfImport *import, GError **error)
{
  const cJSON *root = import->input->json;
  const cJSON *meta = nf_json_get (root, "meta");
  const cJSON *pages = nf_json_get (root, "textures");
  const cJSON *page;

  note_scale (import, nf_json_get (cJSON_IsArray (pages) ? pages->child : meta, "scale"));
  if (cJSON_GetArraySize (nf_json_get (meta, "related_multi_packs")) > 0)
    nf_import_note (import,
                    _ ("the atlases in “related_multi_packs” were left out; open them too"));
  if (!cJSON_IsArray (pages))
    return read_page (import, root, meta, error);

  cJSON_ArrayForEach (page, pages)
    if (nf_json_require_string (page, "image", error) == NULL ||
        !read_page (import, page, page, error))
      return FALSE;
  return TRUE;
}

/* Both engines keep frames in a plain JavaScript object, and Phaser has one of its own. */
static const NfNameStyle frame_names = {
  g_strdup,
  '-',
  (const char *const[]){ "__proto__", "hasOwnProperty", "__BASE", NULL },
  .is_case_sensitive = TRUE,
};

static cJSON *
new_frame (const NfSlice *slice)
{
  const NfRect rect = slice->rect;
  NfRect center = nf_piece_rect (slice, NF_MIDDLE);
  cJSON *object = cJSON_CreateObject ();

  center.x -= rect.x;
  center.y -= rect.y;
  cJSON_AddItemToObjectCS (object, "frame", nf_json_new_rect (rect));
  cJSON_AddFalseToObject (object, "rotated");
  cJSON_AddFalseToObject (object, "trimmed");
  cJSON_AddItemToObjectCS (object, "spriteSourceSize",
                           nf_json_new_rect ((NfRect){ 0, 0, rect.w, rect.h }));
  cJSON_AddItemToObjectCS (object, "sourceSize", nf_json_new_size (rect.w, rect.h));
  cJSON_AddTrueToObject (object, "scale9Enabled");
  cJSON_AddItemToObjectCS (object, "scale9Borders", nf_json_new_rect (center));
  cJSON_AddItemToObjectCS (object, "borders", nf_json_new_insets (slice->border));
  return object;
}

/* PixiJS divides frames by the scale, but not borders, so it is always 1. */
static void
add_meta (cJSON *root, const NfExportImage *sheet)
{
  cJSON *meta = cJSON_AddObjectToObject (root, "meta");

  cJSON_AddStringToObject (meta, "app", "Ninefold");
  cJSON_AddStringToObject (meta, "image", sheet->file);
  cJSON_AddStringToObject (meta, "format", "RGBA8888");
  cJSON_AddItemToObjectCS (meta, "size",
                           nf_json_new_size (sheet->image->width, sheet->image->height));
  cJSON_AddStringToObject (meta, "scale", "1");
}

static char *
describe_usage (const NfExport *export, const char *name)
{
  g_autofree char *file = g_strconcat (export->stem, ".atlas.json", NULL);
  g_autofree char *atlas = nf_quote (file, NF_QUOTE_JSON);
  g_autofree char *image = nf_quote (nf_export_image (export, 0)->file, NF_QUOTE_JSON);
  g_autofree char *frame = nf_quote (name, NF_QUOTE_JSON);

  return g_strdup_printf (
    "this.load.atlas(\"ui\", %s, %s) // Phaser\n"
    "this.add.nineslice(170, 80, \"ui\", %s, 300, 120)\n"
    "const sheet = await Assets.load(%s) // PixiJS\n"
    "new NineSliceSprite({ texture: sheet.textures[%s], width: 300, height: 120 })",
    image, atlas, frame, atlas, frame);
}

static gboolean
write_texturepacker (NfExport *export, GError **error)
{
  g_autoptr (GPtrArray) names = nf_export_map_names (export, &frame_names);
  g_autoptr (cJSON) root = cJSON_CreateObject ();

  cJSON *frames = cJSON_AddObjectToObject (root, "frames");

  for (guint i = 0; i < export->slices->len; i++)
    cJSON_AddItemToObject (frames, names->pdata[i],
                           new_frame (&nf_export_slice (export, i)->settings));
  add_meta (root, nf_export_image (export, 0));
  nf_export_add_text (export, export->stem, ".atlas.json",
                      g_string_append_c (nf_json_print (root, 3), '\n'));
  nf_export_add_images (export);
  export->usage = describe_usage (export, names->pdata[0]);
  return TRUE;
}

const NfFormat nf_format_texturepacker = {
  .id = "texturepacker",
  .title = N_("TexturePacker (Phaser, PixiJS)"),
  .suffixes = { ".json" },
  .syntax = NF_SYNTAX_JSON,
  .recognize = recognize,
  .read = read_texturepacker,
  .marks_every_frame = TRUE,
  .write = write_texturepacker,
  .abilities = {
    .small = NF_SMALL_SHRINKS_ALL_OR_STOPS,
    .has_regions = TRUE,
    .needs_one_image = TRUE,
    .locks_height = TRUE,
    .samples_neighbors = TRUE,
  },
  .image_names = &nf_url_names,
  .is_engine = TRUE,
};
