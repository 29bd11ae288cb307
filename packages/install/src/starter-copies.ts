// The first release copied each starter into the points file. A reference gets fixes, and a copy does not.
import { createHash } from "node:crypto";
import { parseJson } from "@askfirst/files/json";
import { jsonEdit } from "@askfirst/hosts/setup";
import * as z from "zod/mini";

/** Of every copy that it wrote, for each mix of languages. */
const DIGESTS = `
JBFzTY8 oIpu-is uKHZ8A7 TDVv6qO _fcwNKe -_at7HE l-M_IgQ aG3p0H1 RA2pq9m ssVZUc2 m9Q0COr l07QJaf Onve4C- x9VM2vk
PfFL3I8 60lScOu bkqUavJ wbZGbOq WUZ635q xMeS0Fp rUTXls6 iKlzVCO wTG5qQL Zjf2Ba7 6gYjgXl LffpfTp bgegClr tHI5dQ-
nwhp5N0 19xa8ef qFnOfSt fbXs3Sb 2O_joT1 B5J_IJM HxdVKKY yQNLtWG -y0wnAT trcWuAx l-eRd9g M1c79jC ZMAJ32- tqK6-HW
yTAXiZf smZ6n8U g9ZIWG2 SAL9eN4 TbdBrYB Ojac3wE Z87lCj4 Z9NCg8M v1LnZ0Z ARMcX4t ggUvX2k rdx-rKJ LaN9U7v 0TrWrue
Bdci4QH PgTeLVg BB6hVxM G7N8oer wAQEWNq nXCAeiG 7f4B8g0 kJoVtiI zzaxdLB 3Q8QJXY SACkUw6 A-9_2ZJ fLgVI-j VQ4-eHh
M6yH-y2 dkdvlpc d7opM2V DCVMzY9 20iDfCs FDvPd_T trNKp9H 6tyEXvZ iV4AngW _IIL_EF poALH9I Z2UgB_j 8wUZQ0M TrJQL5L
hDP7Wgd WavLpgy 4sGrk52 _bYbVFF LIiRrxN c8Xqg1c swFm1Cc itahNei 9owbhLb jB1EqlT SGBB2aH THpTHAu RYOsIkM Q2PxeAe
sT8GzEL 2SI6NtA 7EK9CKm V3e9cvM mL5G3oY In3S8xK 5cYAj5s Ib_QkZN O7AFlYk f_ye6Xz ewVyy3E rDzFz78 3FcfTYy nF3dmrQ
z90On-- KUH1fig qbFMyJY en__xBN n8p_6yq slkjUu0 gITj48z SI_54PK eVJevn1 XFflPz5 zSduWRV 7x3LJop _opiusC C4d5SbM
PxsH4ue 3To-SHM 8lAyKXS kbMNT8R dDT4IOd A6w8Czo 5xeTXO3 OksqY27 z95eqlX OanlWx6 KWeiZof EyL1Mr1 wIkDClt xY55rPt
-kTnvBb XWtFk1Z n1au2Zy Q2PVGu2 iVW5sdq cG7M8p7`;

const sorted = (_: string, value: unknown) =>
  typeof value === "object" && value && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;
const digestOf = (point: object) =>
  createHash("sha256").update(JSON.stringify(point, sorted)).digest("base64url").slice(0, 7);

/** The ids of the copies that nobody has changed, and the points file with references in their place. */
export function withReferences(text: string): { ids: string[]; text: string } {
  const parsed = parseJson(text, z.object({ points: z.array(z.record(z.string(), z.unknown())) }));
  const known = new Set(DIGESTS.split(/\s/));
  const copies = [...(parsed.ok ? parsed.value.points : []).entries()].filter(([, point]) =>
    known.has(digestOf(point)),
  );
  return {
    ids: copies.map(([, { id }]) => String(id)),
    text: copies.reduce((edited, [at, { id }]) => jsonEdit.replace(edited, ["points", at], { use: id }), text),
  };
}
