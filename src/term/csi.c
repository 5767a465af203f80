#include "term/csi.h"

bool csi_parse(const char *body, size_t length, Csi *csi) {
    if (length == 0 || !csi_is_final(body[length - 1]))
        return false;
    const char *end = body + length - 1;
    *csi = (Csi){.final = *end, .count = 1};
    if (*body >= '<' && *body <= '?')
        csi->prefix = *body++;
    for (int part = 0; body < end; body++) {
        int *value = &csi->fields[csi->count - 1][part];
        if (*body >= '0' && *body <= '9') {
            *value = *value * 10 + (*body - '0');
            if (*value > CSI_VALUE_MAX)
                return false;
        } else if (*body == ':' && part + 1 < CSI_PARTS_MAX) {
            part++;
        } else if (*body == ';' && csi->count < CSI_FIELDS_MAX) {
            csi->count++;
            part = 0;
        } else {
            return false;
        }
    }
    return true;
}
