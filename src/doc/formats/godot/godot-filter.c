#include "doc/formats/godot/godot-filter.h"

#include "doc/formats/godot/tres.h"

/* Godot's TextureFilter, plain ones first and then those with mipmaps. 0 inherits the node's. */
static const struct
{
  const char *value;
  NfFilter filter;
} canvas_filters[] = {
  { "1", NF_NEAREST }, { "2", NF_LINEAR },  { "3", NF_NEAREST },
  { "4", NF_LINEAR },  { "5", NF_NEAREST }, { "6", NF_LINEAR },
};

gboolean
nf_godot_canvas_get_filter (const NfSpanNode *section, NfFilter *filter)
{
  const NfSpanNode *property = nf_span_node_find (section, "texture_filter");

  for (gsize i = 0; property != NULL && i < G_N_ELEMENTS (canvas_filters); i++)
    if (nf_span_is (property->value, canvas_filters[i].value))
      {
        *filter = canvas_filters[i].filter;
        return TRUE;
      }
  return FALSE;
}

const char *
nf_godot_canvas_spell_filter (NfFilter filter)
{
  return canvas_filters[filter != NF_NEAREST].value;
}

gboolean
nf_godot_import_get_filter (const char *text, NfFilter *filter)
{
  g_autoptr (NfSpanNode) root = nf_tres_parse (text, NULL);
  const NfSpanNode *flag = nf_span_node_find (nf_span_node_find (root, "params"), "flags/filter");

  if (flag != NULL)
    *filter = nf_span_is (flag->value, "false") ? NF_NEAREST : NF_LINEAR;
  return flag != NULL;
}

void
nf_godot_import_set_filter (NfTextPatch *patch, NfFilter filter)
{
  g_autoptr (NfSpanNode) root = nf_tres_parse (patch->text, NULL);
  const NfSpanNode *flag = nf_span_node_find (nf_span_node_find (root, "params"), "flags/filter");

  if (flag != NULL)
    nf_text_patch_replace (patch, flag->value, filter == NF_NEAREST ? "false" : "true");
}

/* With `detect_3d`, one use in a 3D scene would turn on the filter and lossy compression. */
char *
nf_godot_import_new (NfFilter filter)
{
  return g_strdup_printf ("[remap]\n\nimporter=\"texture\"\ntype=\"StreamTexture\"\n\n"
                          "[params]\n\nflags/filter=%s\ndetect_3d=false\n",
                          filter == NF_NEAREST ? "false" : "true");
}
