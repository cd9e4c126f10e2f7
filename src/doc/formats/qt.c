/* Qt Quick: a .sci file for each slice, which a BorderImage takes as its source. */

#include <glib/gi18n.h>

#include "doc/formats/common/quoting.h"
#include "doc/formats/common/template.h"
#include "doc/formats/interface/format.h"

/* Qt reads `@2x` in a name as a pixel density, and would halve the art again. */
static char *
sanitize_name (const char *name)
{
  return nf_sanitize_file_without (name, "#%@");
}

static const NfNameStyle qt_names = { sanitize_name, '-' };

static GString *
new_sci (const NfSlice *slice, const char *image)
{
  static const char *const modes[] = {
    [NF_STRETCH] = "Stretch", [NF_TILE] = "Repeat", [NF_ROUND] = "Round"
  };
  GString *out = g_string_new (NULL);

  nf_template_append (out,
                      "border.left: ${left}\n"
                      "border.top: ${top}\n"
                      "border.right: ${right}\n"
                      "border.bottom: ${bottom}\n"
                      "horizontalTileMode: ${across}\n"
                      "verticalTileMode: ${down}\n"
                      "source: \"${image}\"\n",
                      slice, "across", modes[slice->fill.x], "down", modes[slice->fill.y], "image",
                      image, NULL);
  return out;
}

static gboolean
write_sci (NfExport *export, GError **error)
{
  g_autoptr (GPtrArray) names = nf_export_map_names (export, &qt_names);
  const gboolean is_smooth = nf_export_slice (export, 0)->settings.filter != NF_NEAREST;

  for (guint i = 0; i < export->slices->len; i++)
    nf_export_tie_to_slice (export,
                            nf_export_add_text (export, names->pdata[i], ".sci",
                                                new_sci (&nf_export_slice (export, i)->settings,
                                                         nf_export_image_of (export, i)->file)),
                            i);
  nf_export_add_images (export);
  export->usage =
    g_strdup_printf ("BorderImage { source: \"%s.sci\"; width: 300; height: 120; smooth: %s }",
                     (const char *) names->pdata[0], is_smooth ? "true" : "false");
  return TRUE;
}

const NfFormat nf_format_qt = {
  .id = "qt",
  .title = N_("Qt Quick"),
  .write = write_sci,
  .abilities = {
    .fills = NF_ALSO_ROUNDS,
    .fill_scope = NF_FILL_PER_AXIS,
    .small = NF_SMALL_FAVORS_FIRST,
    .needs_middle = TRUE,
    .rounds_up = TRUE,
  },
  .image_names = &qt_names,
  .is_engine = TRUE,
};
