/* Bevy: a Rust module with a function for each slice, which returns its ImageNode. */

#include <glib/gi18n.h>

#include "doc/formats/common/quoting.h"
#include "doc/formats/common/template.h"
#include "doc/formats/interface/format.h"

static const char *const keywords[] = {
  "abstract", "as",     "async",   "await",    "become", "box",    "break", "const",  "continue",
  "crate",    "do",     "dyn",     "else",     "enum",   "extern", "false", "final",  "fn",
  "for",      "gen",    "if",      "impl",     "in",     "let",    "loop",  "macro",  "match",
  "mod",      "move",   "mut",     "override", "priv",   "pub",    "ref",   "return", "self",
  "static",   "struct", "super",   "trait",    "true",   "try",    "type",  "typeof", "unsafe",
  "unsized",  "use",    "virtual", "where",    "while",  "yield",  "main",  "lib",    NULL,
};

static const NfNameStyle rust_names = { nf_sanitize_lower_identifier, '_', keywords };

static char *
quote_asset (const NfExport *export, const char *before, const char *file)
{
  g_autofree char *path = nf_export_asset_path (export, file);
  g_autofree char *asset = g_strconcat (before, path, NULL);

  return nf_quote (asset, NF_QUOTE_RUST);
}

static char *
new_mode (const NfSlice *slice, NfFill fill)
{
  return nf_template_expand (fill == NF_TILE ? "Tile { stretch_value: ${scale_float} }" : "Stretch",
                             slice, NULL);
}

/* Without `visual_box`, a node's padding would shrink the frame. */
static void
put_function (GString *out, const char *name, const char *asset, const NfSlice *slice)
{
  g_autofree char *center = new_mode (slice, nf_fill_x (slice, NF_MIDDLE));
  g_autofree char *sides = new_mode (slice, nf_fill_x (slice, NF_TOP));

  nf_template_append (
    out,
    "\npub fn ${name}(assets: &AssetServer) -> ImageNode {\n"
    "    ImageNode {\n"
    "        image: assets.load(${asset}),\n"
    "        rect: Some(Rect::new(${x}.0, ${y}.0, ${x2}.0, ${y2}.0)),\n"
    "        image_mode: NodeImageMode::Sliced(TextureSlicer {\n"
    "            border: BorderRect::from([${left}.0, ${right}.0, ${top}.0, ${bottom}.0]),\n"
    "            center_scale_mode: SliceScaleMode::${center},\n"
    "            sides_scale_mode: SliceScaleMode::${sides},\n"
    "            max_corner_scale: ${scale_float},\n"
    "        }),\n"
    "        visual_box: VisualBox::BorderBox,\n"
    "        ..Default::default()\n"
    "    }\n"
    "}\n",
    slice, "name", name, "asset", asset, "center", center, "sides", sides, NULL);
}

static gboolean
write_module (NfExport *export, GError **error)
{
  g_autoptr (GPtrArray) names = nf_export_map_names (export, &rust_names);
  g_autofree char *module = nf_export_map_stem (export, &rust_names);
  g_autofree char *file = g_strconcat (module, ".rs", NULL);
  g_autofree char *from_source = quote_asset (export, "../assets/", file);
  GString *out = g_string_new ("// " NF_EXPORT_BANNER "\n"
                               "// For Bevy 0.19.\n\n"
                               "#![allow(dead_code)]\n\n"
                               "use bevy::prelude::*;\n"
                               "use bevy::ui::widget::NodeImageMode;\n");

  for (guint i = 0; i < export->slices->len; i++)
    {
      g_autofree char *asset = quote_asset (export, "", nf_export_image_of (export, i)->file);

      put_function (out, names->pdata[i], asset, &nf_export_slice (export, i)->settings);
    }
  nf_export_add_text (export, file, "", out);
  nf_export_add_images (export);
  export->usage =
    nf_template_expand ("#[path = ${path}] mod ${module};\n"
                        "commands.spawn((${module}::${name}(&assets), "
                        "Node { width: Val::Px(300.0), height: Val::Px(120.0), ..default() }));",
                        NULL, "path", from_source, "module", module, "name", names->pdata[0], NULL);
  return TRUE;
}

const NfFormat nf_format_bevy = {
  .id = "bevy",
  .title = N_("Bevy"),
  .write = write_module,
  .abilities = {
    .fills = NF_STRETCHES_OR_TILES,
    .fill_scope = NF_FILL_FRAME_AND_CENTER,
    .scale = NF_PER_SLICE,
    .small = NF_SMALL_SHRINKS_EARLY,
    .has_regions = TRUE,
    .needs_middle = TRUE,
    .samples_neighbors = TRUE,
  },
  .image_names = &nf_url_names,
  .is_engine = TRUE,
};
