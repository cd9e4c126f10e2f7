/* A style sheet with a border-image class for each slice, and rules for each widget. */

#include <glib/gi18n.h>

#include "doc/formats/common/quoting.h"
#include "doc/formats/common/style-sheet.h"
#include "doc/formats/css/css-images.h"
#include "doc/formats/css/css-theme.h"
#include "doc/formats/interface/format.h"
#include "doc/model/slice-ops.h"

static const NfNameStyle class_names = { nf_sanitize_class, '-' };

/* The box has no border of its own, so that padding may be less than the art's border. It has
 * no background, because a button's would show through clear corners. */
static void
put_class (GString *out, const char *name, const char *image, const NfSlice *slice)
{
  NfSlice drawn = *slice;
  NfInsets padding;

  nf_slice_enlarge (&drawn, nf_slice_scale (slice));
  /* CSS counts padding from the box, and not from the art. */
  padding = nf_slice_box_padding (&drawn);
  g_string_append_printf (out,
                          "\n.%s {\n"
                          "  box-sizing: border-box;\n"
                          "  background: none;\n"
                          "  border: 0 solid;\n",
                          name);
  nf_css_put_border_image (out, image, slice, FALSE);
  g_string_append_printf (out, "  padding: %dpx %dpx %dpx %dpx;\n", padding.top, padding.right,
                          padding.bottom, padding.left);
  nf_css_put_rendering (out, slice);
  g_string_append (out, "}\n");
}

static gboolean
write_css (NfExport *export, GError **error)
{
  g_autoptr (GPtrArray) names = nf_export_map_names (export, &class_names);
  g_autofree char *href = g_uri_escape_string (export->stem, NULL, TRUE);
  g_autoptr (GString) out = g_string_new ("@charset \"utf-8\";\n/* " NF_EXPORT_BANNER " */\n");
  g_autoptr (GPtrArray) images = nf_css_define_images (export, out);
  g_autofree char *body = NULL;

  for (guint i = 0; i < export->slices->len; i++)
    put_class (out, names->pdata[i], images->pdata[i], &nf_export_slice (export, i)->settings);
  body =
    export->widgets->len > 0 ? nf_css_put_theme (export, names, images, out, error) : g_strdup ("");
  if (body == NULL)
    return FALSE;
  nf_export_add_text (export, export->stem, ".css", g_steal_pointer (&out));
  if (!export->preset->embed)
    {
      nf_export_add_images (export);
      nf_export_add_font (export);
    }
  export->usage =
    g_strdup_printf ("<link rel=\"stylesheet\" href=\"%s.css\">\n%s<div class=\"%s\">…</div>", href,
                     body, (const char *) names->pdata[0]);
  return TRUE;
}

/* An <input> has no pseudo-element to draw over it. */
static const NfWidgetAbilities widget_abilities = { .swaps_focus = { [NF_WIDGET_FIELD] = TRUE } };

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
  .widgets = &widget_abilities,
  .can_embed = TRUE,
  .is_engine = TRUE,
};
