fecal-loading:
  name: Fecal loading on imaging
  kind: routine-test
  background: 0.01
  wordings:
    - "{large|heavy|moderate} stool burden"
    - stool-filled colon
    - retained stool throughout colon
    - "{fecal|stool} {loading|burden}"
anal-sphincter-spasm:
  name: Anal sphincter spasm
  kind: sign
  background: 0.0005
  wordings: ["{hypertonic|tight} anal sphincter", "increased anal tone", "rectal exam too painful"]
gurgling-in-throat:
  name: Gurgling in the throat
  kind: symptom
  background: 0.0005
  wordings: ["gurgling neck", "gurgling swallowing", "Boyce sign", "cervical borborygmi"]
dilated-mucosal-lymphatics:
  name: Dilated lymphatics of the gut mucosa
  kind: invasive
  background: 0.0001
  wordings:
    - dilated lacteals
    - "dilated {mucosal|submucosal} lymphatics"
    - white-tipped villi
    - intestinal lymphangiectasia
celiac-axis-hooking:
  name: Hooked narrowing of the celiac artery
  kind: costly-test
  background: 0.0005
  wordings: ["hooked celiac {artery|axis|trunk}", "celiac {artery|axis|trunk} compressed", "celiac velocity increased expiration"]
low-sehcat-retention:
  name: Low SeHCAT retention
  kind: costly-test
  background: 0.0002
  wordings: ["{abnormal|positive} SeHCAT", "{elevated|high} fecal bile acids", "reduced SeHCAT retention"]
cholestyramine-response:
  name: Diarrhea relieved by a bile acid binder
  kind: history
  background: 0.0003
  wordings: ["{improved|resolved|responded} {cholestyramine|colesevelam|colestipol}"]
inflamed-incision:
  name: Red, painful surgical incision
  is_a: [skin-erythema]
  kind: sign
  background: 0.001
  wordings: ["{red|erythematous|swollen|tender|inflamed} incision", "{redness|erythema|swelling} incision", "{redness|erythema} surgical {site|wound}"]
obturator-canal-bowel:
  name: Bowel in the obturator canal
  is_a: [abdominal-hernia]
  kind: costly-test
  background: 0.0001
  wordings: ["{bowel|ileum|loop} obturator {foramen|canal}", "loop between pectineus obturator"]
semilunar-line-defect:
  name: Fascial defect at the semilunar line
  is_a: [abdominal-hernia]
  kind: costly-test
  background: 0.0001
  wordings: ["defect linea semilunaris", "defect Spigelian {fascia|aponeurosis}", "defect lateral to rectus"]
omental-fatty-lesion:
  name: Inflamed fatty mass of the omentum
  kind: costly-test
  background: 0.0002
  wordings: ["omental fat stranding", "{necrotic|twisted|infarcted} omentum", "fatty omental lesion"]
