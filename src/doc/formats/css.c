/* A style sheet with a border-image class for each slice. */

#include <glib/gi18n.h>

#include "doc/base/rect.h"
#include "doc/codecs/png/png-codec.h"
#include "doc/formats/common/quoting.h"
#include "doc/formats/common/template.h"
#include "doc/formats/interface/format.h"
#include "doc/model/slice-ops.h"

static char *
sanitize_class (const char *name)
{
  GString *word = g_string_new (g_ascii_isdigit (*name) || *name == '-' ? "_" : "");

  for (const char *p = name; *p != '\0'; p = g_utf8_next_char (p))
    {
      const gunichar character = g_utf8_get_char (p);
      const gboolean is_legal =
        g_unichar_isalnum (character) || g_unichar_ismark (character) || character == '-';

      g_string_append_unichar (word, is_legal ? character : '_');
    }
  return g_string_free (word, FALSE);
}

static const NfNameStyle class_names = { sanitize_class, '-' };

static char *
new_url (const NfExportImage *image, gboolean embed)
{
  g_autoptr (GBytes) png = NULL;
  g_autofree char *base64 = NULL;

  if (!embed)
    return g_uri_escape_string (image->file, "@", TRUE);
  png = nf_png_encode (image->image);
  base64 = g_base64_encode (g_bytes_get_data (png, NULL), g_bytes_get_size (png));
  return g_strconcat ("data:image/png;base64,", base64, NULL);
}

/* The box has no border of its own, so that padding may be less than the art's border. It has
 * no background, because a button's would show through clear corners. */
static void
put_class (GString *out, const char *name, const char *url, const NfSlice *slice)
{
  static const char *const repeats[] = {
    [NF_STRETCH] = "stretch", [NF_TILE] = "repeat", [NF_ROUND] = "round"
  };
  NfSlice drawn = *slice;

  nf_slice_enlarge (&drawn, nf_slice_scale (slice));
  nf_template_append (out,
                      "\n.${name} {\n"
                      "  box-sizing: border-box;\n"
                      "  background: none;\n"
                      "  border: 0 solid;\n"
                      "  border-image-source: url(\"${url}\");\n"
                      "  border-image-slice: ${top} ${right} ${bottom} ${left}${fill};\n",
                      slice, "name", name, "url", url, "fill", slice->hide ? "" : " fill", NULL);
  if (!nf_insets_equal (slice->outset, (NfInsets){ 0 }))
    nf_template_append (
      out, "  border-image-outset: ${out_top}px ${out_right}px ${out_bottom}px ${out_left}px;\n",
      &drawn, NULL);
  /* CSS counts padding from the box, and not from the art. */
  drawn.padding = nf_slice_box_padding (&drawn);
  drawn.has_padding = true;
  nf_template_append (out,
                      "  border-image-width: ${top}px ${right}px ${bottom}px ${left}px;\n"
                      "  border-image-repeat: ${across} ${down};\n"
                      "  padding: ${pad_top}px ${pad_right}px ${pad_bottom}px ${pad_left}px;\n"
                      "  image-rendering: ${rendering};\n"
                      "}\n",
                      &drawn, "across", repeats[slice->fill.x], "down", repeats[slice->fill.y],
                      "rendering", slice->filter == NF_NEAREST ? "pixelated" : "auto", NULL);
}

static gboolean
write_css (NfExport *export, GError **error)
{
  g_autoptr (GPtrArray) names = nf_export_map_names (export, &class_names);
  g_autofree char *href = g_uri_escape_string (export->stem, NULL, TRUE);
  GString *out = g_string_new ("@charset \"utf-8\";\n/* " NF_EXPORT_BANNER " */\n");

  for (guint i = 0; i < export->slices->len; i++)
    {
      g_autofree char *url = new_url (nf_export_image_of (export, i), export->preset->embed);

      put_class (out, names->pdata[i], url, &nf_export_slice (export, i)->settings);
    }
  nf_export_add_text (export, export->stem, ".css", out);
  if (!export->preset->embed)
    nf_export_add_images (export);
  export->usage =
    g_strdup_printf ("<link rel=\"stylesheet\" href=\"%s.css\">\n<div class=\"%s\">…</div>", href,
                     (const char *) names->pdata[0]);
  return TRUE;
}

const NfFormat nf_format_css = {
  .id = "css",
  .title = N_("CSS"),
  .write = write_css,
  .abilities = {
    .fills = NF_ALSO_ROUNDS,
    .fill_scope = NF_FILL_PER_AXIS,
    .tile_start = NF_TILES_FROM_CENTER,
    .hiding = NF_HIDES_CENTER,
.outsets = NF_OUTSETS_POSITIVE,
    .scale = NF_PER_SLICE,
    .filter = NF_PER_SLICE,
    .small = NF_SMALL_SHRINKS_ALL,
    .carries = NF_PROPERTY (PADDING),
    .needs_middle = TRUE,
  },
  .can_embed = TRUE,
  .is_engine = TRUE,
};
