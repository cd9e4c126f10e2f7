#include "doc/formats/texturepacker/texturepacker-write.h"

#include "doc/base/rect.h"
#include "doc/formats/common/atlas.h"
#include "doc/formats/common/json-patch.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/interface/format.h"
#include "doc/model/slice-ops.h"

/* Both engines keep frames in a plain JavaScript object, and Phaser has one of its own. */
static const NfNameStyle frame_names = {
  g_strdup,
  '-',
  (const char *const[]){ "__proto__", "hasOwnProperty", "__BASE", NULL },
  .is_case_sensitive = TRUE,
};

static const char *const border_keys[] = { "scale9Enabled", "scale9Borders", "borders", NULL };

static cJSON *
new_frame (const NfFrame *frame)
{
  const NfRect kept = { frame->trim.x, frame->trim.y, frame->rect.w, frame->rect.h };
  cJSON *object = cJSON_CreateObject ();

  cJSON_AddItemToObjectCS (object, "frame", nf_json_new_rect (frame->rect));
  cJSON_AddBoolToObject (object, "rotated", frame->turns != 0);
  cJSON_AddBoolToObject (object, "trimmed",
                         !nf_insets_equal (nf_frame_get_cut (frame), (NfInsets){ 0 }));
  cJSON_AddItemToObjectCS (object, "spriteSourceSize", nf_json_new_rect (kept));
  cJSON_AddItemToObjectCS (object, "sourceSize", nf_json_new_size (frame->trim.w, frame->trim.h));
  return object;
}

/* Returns `object`. */
static cJSON *
add_borders (cJSON *object, const NfSlice *slice)
{
  NfRect center = nf_piece_rect (slice, NF_MIDDLE);

  center.x -= slice->rect.x;
  center.y -= slice->rect.y;
  cJSON_AddTrueToObject (object, "scale9Enabled");
  cJSON_AddItemToObjectCS (object, "scale9Borders", nf_json_new_rect (center));
  cJSON_AddItemToObjectCS (object, "borders", nf_json_new_insets (slice->border));
  return object;
}

/* PixiJS divides frames by the scale, but not borders, so it is 1 unless the origin had another. */
static void
add_meta (cJSON *root, const NfExportImage *sheet, float scale)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];
  cJSON *meta = cJSON_AddObjectToObject (root, "meta");

  cJSON_AddStringToObject (meta, "app", "Ninefold");
  cJSON_AddStringToObject (meta, "image", sheet->file);
  cJSON_AddStringToObject (meta, "format", "RGBA8888");
  cJSON_AddItemToObjectCS (meta, "size",
                           nf_json_new_size (sheet->image->width, sheet->image->height));
  cJSON_AddStringToObject (meta, "scale",
                           g_ascii_formatd (text, sizeof text, "%.6g", 1 / (double) scale));
}

static char *
describe_usage (const NfExport *export, const char *name)
{
  g_autofree char *file = g_strconcat (export->stem, export->format->atlas->suffix, NULL);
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

gboolean
nf_texturepacker_write (NfExport *export, GError **error)
{
  g_autoptr (GPtrArray) names = nf_atlas_map_names (export, &frame_names, NULL);
  g_autoptr (cJSON) root = cJSON_CreateObject ();
  cJSON *frames = cJSON_AddObjectToObject (root, "frames");

  for (guint i = 0; i < export->slices->len; i++)
    {
      const NfExportSlice *slice = nf_export_slice (export, i);
      cJSON *object = new_frame (&slice->frame);

      cJSON_AddItemToObject (frames, names->pdata[i],
                             slice->plain ? object : add_borders (object, &slice->settings));
    }
  add_meta (root, nf_export_image (export, 0),
            nf_slice_scale (&nf_export_slice (export, 0)->settings));
  nf_export_add_text (export, export->stem, export->format->atlas->suffix,
                      g_string_append_c (nf_json_print (root, 3), '\n'));
  nf_export_add_images (export);
  export->usage = describe_usage (export, names->pdata[0]);
  return TRUE;
}

static void
patch_frame (NfJsonPatch *patch, const NfRegionEdit *edit)
{
  const NfRegion *region = edit->region;
  const NfFrame moved = nf_frame_plain (edit->settings.rect);
  g_autoptr (cJSON) place = new_frame (&moved);
  g_autoptr (cJSON) borders = add_borders (cJSON_CreateObject (), &edit->settings);

  if (edit->changed & NF_PROPERTY (RECT))
    nf_json_patch_set (patch, region->object, place, FALSE);
  /* A frame that has one engine's spelling keeps to it, and any other gets both. */
  if (edit->has_borders)
    nf_json_patch_set (patch, region->object, borders, !region->has_borders);
  else if (region->has_borders)
    nf_json_patch_remove (patch, region->object, border_keys);
}

void
nf_texturepacker_patch (NfTextPatch *patch, const cJSON *json, const GArray *edits)
{
  g_autoptr (NfJsonPatch) located = nf_json_patch_new (patch, json);

  for (guint i = 0; i < edits->len; i++)
    patch_frame (located, &g_array_index (edits, NfRegionEdit, i));
}
