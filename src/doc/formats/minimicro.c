/* Mini Micro: a MiniScript module with one of the system's Image9Slice objects for each slice. */

#include <glib/gi18n.h>

#include "doc/formats/common/quoting.h"
#include "doc/formats/common/template.h"
#include "doc/formats/interface/format.h"

/* The language's words, and the names that the module itself needs. */
static const char *const taken[] = {
  "and",  "break", "continue", "else",  "end",     "false",  "for",    "function", "if",   "in",
  "isa",  "new",   "not",      "null",  "or",      "repeat", "return", "then",     "true", "while",
  "self", "super", "locals",   "outer", "globals", "import", "file",   "gfx",      "gui",  NULL,
};

static const NfNameStyle variable_names = { nf_sanitize_identifier, '_', taken };
static const NfNameStyle module_names = { nf_sanitize_file, '_', taken };

/* A file's name has no quote in it, and MiniScript has no other escapes. */
static void
put_images (GString *out, const NfExport *export)
{
  for (guint i = 0; i < export->images->len; i++)
    g_string_append_printf (out, "_image%u = file.loadImage(\"%s\")\n", i,
                            nf_export_image (export, i)->file);
}

static void
put_slice (GString *out, const NfExport *export, const NfExportSlice *slice, const char *name)
{
  const NfSlice from_bottom = nf_export_flip (export, slice);

  g_string_append_printf (out, "%s = gui.Image9Slice.make(_image%u", name, slice->image);
  nf_template_append (out,
                      ".getImage(${x}, ${y}, ${w}, ${h}), ${left}, ${bottom}, ${right}, ${top})\n",
                      &from_bottom, NULL);
}

/* `import` names a variable after the file, even where that is no identifier. */
static char *
describe_usage (const char *module, const char *name)
{
  g_autofree char *identifier = nf_sanitize_identifier (module);

  return nf_template_expand (
    g_str_equal (identifier, module)
      ? "import \"${module}\"\n${module}.${name}.draw gfx, 20, 20, 300, 120"
      : "import \"${module}\"\nlocals[\"${module}\"].${name}.draw gfx, 20, 20, 300, 120",
    NULL, "module", module, "name", name, NULL);
}

static gboolean
write_module (NfExport *export, GError **error)
{
  g_autoptr (GPtrArray) names = nf_export_map_names (export, &variable_names);
  g_autofree char *module = nf_export_map_stem (export, &module_names);
  GString *out = g_string_new ("// " NF_EXPORT_BANNER "\n\nimport \"gui\"\n\n");

  put_images (out, export);
  g_string_append_c (out, '\n');
  for (guint i = 0; i < export->slices->len; i++)
    put_slice (out, export, nf_export_slice (export, i), names->pdata[i]);
  nf_export_add_text (export, module, ".ms", out);
  nf_export_add_images (export);
  export->usage = describe_usage (module, names->pdata[0]);
  return TRUE;
}

const NfFormat nf_format_minimicro = {
  .id = "minimicro",
  .write = write_module,
  .abilities = { .has_regions = TRUE, .needs_middle = TRUE },
  .is_engine = TRUE,
  .title = N_ ("Mini Micro"),
};
