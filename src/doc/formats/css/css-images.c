#include "doc/formats/css/css-images.h"

#include "doc/codecs/png/png-codec.h"
#include "doc/formats/common/template.h"
#include "doc/model/slice-ops.h"

/* Chromium drops a variable of more than twice this many bytes. */
#define MAX_VARIABLE_LENGTH (1 << 20)

char *
nf_css_data_url (const char *type, GBytes *bytes)
{
  g_autofree char *base64 =
    g_base64_encode (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  return g_strconcat ("data:", type, ";base64,", base64, NULL);
}

static char *
new_value (const NfExportImage *image, gboolean embed)
{
  g_autoptr (GBytes) png = embed ? nf_png_encode (image->image) : NULL;
  g_autofree char *url =
    embed ? nf_css_data_url ("image/png", png) : g_uri_escape_string (image->file, "@", TRUE);

  return g_strconcat ("url(\"", url, "\")", NULL);
}

/* A variable is named after its value, so two sheets on one page cannot clash. */
static void
define_variable (GString *out, char **value)
{
  g_autofree char *url = *value;
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, url, -1);

  g_string_append_printf (out, "\n:root, :host {\n  --image-%.12s: %s;\n}\n", digest, url);
  *value = g_strdup_printf ("var(--image-%.12s)", digest);
}

GPtrArray *
nf_css_define_images (const NfExport *export, GString *out)
{
  GPtrArray *values = g_ptr_array_new_full (export->slices->len, g_free);

  for (guint i = 0; i < export->slices->len; i++)
    g_ptr_array_add (values, new_value (nf_export_image_of (export, i), export->preset->embed));
  for (guint i = 0; export->preset->embed && i < export->widgets->len; i++)
    for (NfWidgetPart part = 0; part < NF_PART_COUNT; part++)
      {
        const int index = nf_export_widget (export, i)->slices[part];

        if (index >= 0 && g_str_has_prefix (values->pdata[index], "url") &&
            strlen (values->pdata[index]) < MAX_VARIABLE_LENGTH)
          define_variable (out, (char **) &values->pdata[index]);
      }
  return values;
}

void
nf_css_put_border_image (GString *out,
                         const char *image,
                         const NfSlice *slice,
                         gboolean resets_outset)
{
  static const char *const repeats[] = {
    [NF_STRETCH] = "stretch", [NF_TILE] = "repeat", [NF_ROUND] = "round"
  };
  NfSlice drawn = *slice;

  nf_slice_enlarge (&drawn, nf_slice_scale (slice));
  nf_template_append (out,
                      "  border-image-source: ${image};\n"
                      "  border-image-slice: ${top} ${right} ${bottom} ${left}${fill};\n",
                      slice, "image", image, "fill", slice->hide ? "" : " fill", NULL);
  if (resets_outset || !nf_insets_equal (slice->outset, (NfInsets){ 0 }))
    nf_template_append (
      out, "  border-image-outset: ${out_top}px ${out_right}px ${out_bottom}px ${out_left}px;\n",
      &drawn, NULL);
  nf_template_append (out,
                      "  border-image-width: ${top}px ${right}px ${bottom}px ${left}px;\n"
                      "  border-image-repeat: ${across} ${down};\n",
                      &drawn, "across", repeats[slice->fill.x], "down", repeats[slice->fill.y],
                      NULL);
}

void
nf_css_put_rendering (GString *out, const NfSlice *slice)
{
  g_string_append_printf (out, "  image-rendering: %s;\n",
                          slice->filter == NF_NEAREST ? "pixelated" : "auto");
}
