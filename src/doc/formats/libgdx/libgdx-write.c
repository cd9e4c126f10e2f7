#include "doc/formats/libgdx/libgdx-write.h"

#include "doc/formats/common/atlas.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/interface/format.h"
#include "doc/formats/libgdx/records.h"
#include "doc/formats/libgdx/skin-write.h"

/* A name is a whole line, which the parser trims, and a colon would make it a key. */
static char *
sanitize_region (const char *name)
{
  char *region = g_strdup (name);

  for (char *p = region; *p != '\0'; p++)
    if (*p == ':' || g_ascii_iscntrl (*p) || (*p == ' ' && (p == region || p[1] == '\0')))
      *p = '_';
  return region;
}

static const NfNameStyle region_names = { sanitize_region, '-', .is_case_sensitive = TRUE };

void
nf_gdx_get_sides (const NfFrame *frame, NfInsets insets, int sides[4])
{
  const NfInsets kept = nf_frame_to_kept (frame, insets);

  sides[0] = kept.left;
  sides[1] = kept.right;
  sides[2] = kept.top;
  sides[3] = kept.bottom;
}

static void
put_sides (GString *out, const char *key, const NfFrame *frame, NfInsets insets)
{
  int sides[4];

  nf_gdx_get_sides (frame, insets, sides);
  g_string_append_printf (out, "  %s: %d, %d, %d, %d\n", key, sides[0], sides[1], sides[2],
                          sides[3]);
}

/* The legacy syntax, which every version reads. Old parsers go by the order of the lines. */
static void
put_region (GString *out, const char *name, int index, const NfExportSlice *slice)
{
  static const char *const rotations[] = { "false", "270", "180", "true" };
  const NfFrame *frame = &slice->frame;
  const NfSlice *settings = &slice->settings;
  /* A split of zero cannot be counted from the kept pixels. */
  const gboolean has_split =
    nf_frame_is_plain (frame) ? !slice->plain : nf_atlas_needs_borders (settings, slice->plain);

  g_string_append_printf (out, "%s\n  rotate: %s\n  xy: %d, %d\n  size: %d, %d\n", name,
                          rotations[frame->turns], frame->rect.x, frame->rect.y, frame->rect.w,
                          frame->rect.h);
  if (has_split)
    put_sides (out, "split", frame, settings->border);
  if (has_split && settings->has_padding)
    put_sides (out, "pad", frame, settings->padding);
  g_string_append_printf (out, "  orig: %d, %d\n  offset: %d, %d\n  index: %d\n", frame->trim.w,
                          frame->trim.h, frame->trim.x, nf_frame_get_cut (frame).bottom, index);
}

static void
put_page (GString *out,
          const NfExport *export,
          const GArray *members,
          const GPtrArray *names,
          const int *indices)
{
  const NfExportSlice *first = nf_export_slice (export, g_array_index (members, guint, 0));
  const NfExportImage *page = nf_export_image (export, first->image);

  g_string_append_printf (
    out, "%s%s\nsize: %d, %d\nformat: RGBA8888\nfilter: %s\nrepeat: none\n",
    out->len > 0 ? "\n" : "", page->file, page->image->width, page->image->height,
    first->settings.filter == NF_NEAREST ? "Nearest, Nearest" : "Linear, Linear");
  for (guint i = 0; i < members->len; i++)
    {
      const guint index = g_array_index (members, guint, i);

      put_region (out, names->pdata[index], indices[index], nf_export_slice (export, index));
    }
}

static char *
describe_usage (const NfExport *export, const char *file, const char *region)
{
  g_autofree char *asset = nf_export_asset_path (export, file);
  g_autofree char *atlas = nf_quote (asset, NF_QUOTE_JSON);
  g_autofree char *first = nf_quote (region, NF_QUOTE_JSON);

  return g_strdup_printf ("NinePatch patch = new TextureAtlas(%s).createPatch(%s);\n"
                          "patch.draw(batch, 20, 20, 300, 120);",
                          atlas, first);
}

gboolean
nf_gdx_write (NfExport *export, GError **error)
{
  g_autofree int *indices = g_new (int, export->slices->len);
  g_autoptr (GPtrArray) names = nf_atlas_map_names (export, &region_names, indices);
  g_autoptr (GPtrArray) pages = nf_export_group_slices (export);
  g_autoptr (GPtrArray) regions = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *file = g_strconcat (export->stem, export->format->atlas->suffix, NULL);
  g_autoptr (GString) out = g_string_new (NULL);

  for (guint i = 0; i < pages->len; i++)
    put_page (out, export, pages->pdata[i], names, indices);
  for (guint i = 0; i < names->len; i++)
    g_ptr_array_add (regions, nf_gdx_join_name (names->pdata[i], indices[i]));
  if (pages->len > 0)
    nf_export_add_text (export, file, "", g_steal_pointer (&out));
  nf_export_add_images (export);
  if (export->widgets->len > 0)
    nf_gdx_add_skin (export, regions, pages->len > 0 ? file : NULL);
  else
    export->usage = describe_usage (export, file, names->pdata[0]);
  return TRUE;
}
