#include "doc/formats/unity/unity-meta.h"

#include "doc/base/rect.h"
#include "doc/formats/common/template.h"
#include "doc/formats/unity/yaml-edit.h"

const char *const nf_unity_rect_keys[4] = { "x", "y", "width", "height" };
const char *const nf_unity_border_keys[4] = { "x", "y", "z", "w" };

double
nf_unity_get_number (const NfSpanNode *parent, const char *key, double fallback)
{
  const NfSpanNode *node = nf_span_node_find (parent, key);
  double value;

  return node != NULL && nf_span_to_number (node->value, &value, NULL) ? value : fallback;
}

NfOwnership
nf_unity_find_owner (const NfUnityMeta *meta,
                     const char *part,
                     const char *value,
                     const char *source)
{
  const NfClaim present = { (char *) meta->name, (char *) part, FALSE, (char *) value,
                            (char *) source };

  return meta->patch->is_new
           ? 0
           : nf_ownership_find (meta->export->records, meta->export->record, &present);
}

void
nf_unity_claim (const NfUnityMeta *meta,
                const char *part,
                const char *value,
                const char *source,
                gboolean is_created)
{
  nf_export_record_add (meta->claims, &(NfClaim){ (char *) meta->name, (char *) part, is_created,
                                                  (char *) value, (char *) source });
}

NfInsets
nf_unity_get_border (const NfSpanNode *border)
{
  return (NfInsets){ (int) nf_unity_get_number (border, "x", -1),
                     (int) nf_unity_get_number (border, "w", -1),
                     (int) nf_unity_get_number (border, "z", -1),
                     (int) nf_unity_get_number (border, "y", -1) };
}

gboolean
nf_unity_set_border (const NfUnityMeta *meta,
                     const NfSpanNode *parent,
                     const char *key,
                     const NfExportSlice *slice)
{
  const gboolean is_unedited =
    !meta->patch->is_new && slice->settings.rect.w == slice->wanted.rect.w &&
    nf_insets_equal (nf_unity_get_border (nf_span_node_find (parent, key)), slice->wanted.border);
  g_autofree char *border = nf_template_expand (NF_UNITY_BORDER, &slice->settings, NULL);

  return is_unedited || nf_yaml_set_numbers (meta->patch, parent, key, border);
}
