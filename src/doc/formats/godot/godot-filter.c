#include "doc/formats/godot/godot-filter.h"

#include "doc/formats/godot/tres.h"

/* Godot's TextureFilter goes from 1 to 6, nearest and linear in turn. 0 inherits the node's. */
#define LAST_CANVAS_FILTER 6

gboolean
nf_godot_canvas_get_filter (const NfSpanNode *section, NfFilter *filter)
{
  const NfSpanNode *property = nf_span_node_find (section, "texture_filter");
  int value = 0;

  if (property == NULL || !nf_span_to_int (property->value, &value, NULL) || value < 1 ||
      value > LAST_CANVAS_FILTER)
    return FALSE;
  *filter = value % 2 == 1 ? NF_NEAREST : NF_LINEAR;
  return TRUE;
}

const char *
nf_godot_canvas_spell_filter (NfFilter filter)
{
  return filter == NF_NEAREST ? "1" : "2";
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
