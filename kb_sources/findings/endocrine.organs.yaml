# yaml-language-server: $schema=../schema/findings.json

high-calcitonin:
  name: Elevated calcitonin
  kind: routine-test
  background: 0.0001
  wordings:
    - hypercalcitoninemia
    - "{high|raised} calcitonin"

high-thyroglobulin:
  name: Elevated thyroglobulin
  kind: routine-test
  background: 0.0003
  wordings:
    - "{high|raised} thyroglobulin"

low-thyroglobulin:
  name: Suppressed thyroglobulin
  kind: routine-test
  background: 0.0003
  wordings:
    - low thyroglobulin

high-chromogranin:
  name: Elevated chromogranin A
  kind: routine-test
  background: 0.0003
  wordings:
    - "{high|raised} serum chromogranin"

high-glucagon:
  name: Elevated glucagon
  kind: routine-test
  background: 0.0001
  wordings:
    - hyperglucagonemia
    - "{high|raised} glucagon"

high-vip:
  name: Elevated vasoactive intestinal peptide
  kind: routine-test
  background: 0.0001
  wordings:
    - "{elevated|high|raised} VIP"

high-gonadotropins:
  name: Elevated FSH or LH
  kind: routine-test
  background: 0.002
  exclusive: [gonadotropins]
  wordings:
    - "{elevated|high|raised} {FSH|LH|gonadotropins|follicle-stimulating hormone}"
    - hypergonadotropic

low-gonadotropins:
  name: Low FSH and LH
  kind: routine-test
  background: 0.001
  exclusive: [gonadotropins]
  wordings:
    - "{low|suppressed|undetectable} {FSH|LH|gonadotropins|luteinizing hormone}"
    - hypogonadotropic

high-lh-fsh-ratio:
  name: High ratio of LH to FSH
  kind: routine-test
  background: 0.0003
  wordings:
    - "{elevated|increased} LH/FSH ratio"

pubertal-lh-response:
  name: Pubertal lh response
  kind: routine-test
  background: 0.0001
  wordings:
    - pubertal response GnRH
    - GnRH stimulation test positive

low-estradiol:
  name: Low estradiol
  kind: routine-test
  background: 0.002
  wordings:
    - low estrogen
    - hypoestrogenism
    - undetectable estradiol

high-estradiol:
  name: Elevated estradiol
  kind: routine-test
  background: 0.0003
  wordings:
    - "{high|raised|elevated} {estrogen|estradiol}"
    - hyperestrogenism

high-androgens:
  name: Elevated androgens
  kind: routine-test
  background: 0.001
  wordings:
    - "{elevated|high|raised} {testosterone|androstenedione}"
    - hyperandrogenemia

high-dheas:
  name: Elevated DHEA sulfate
  is_a: [high-androgens]
  kind: routine-test
  background: 0.0003
  wordings:
    - "{elevated|high|raised} {DHEAS|DHEA-S|dehydroepiandrosterone}"

high-17-hydroxyprogesterone:
  name: Elevated 17-hydroxyprogesterone
  kind: routine-test
  background: 0.0001
  wordings:
    - "{elevated|high|raised} {17-OHP|17-OH progesterone}"

high-amh:
  name: Elevated anti-Mullerian hormone
  kind: routine-test
  background: 0.0003
  wordings:
    - "{elevated|high} AMH"

low-amh:
  name: Low anti-Mullerian hormone
  kind: routine-test
  background: 0.0003
  wordings:
    - "{low|undetectable} AMH"

high-inhibin:
  name: Elevated inhibin
  kind: routine-test
  background: 0.0001
  wordings:
    - "{high|raised} inhibin"

low-igf-1:
  name: Low insulin-like growth factor 1
  kind: routine-test
  background: 0.0003
  measured:
    igf-1: [{below: 50}]
  wordings:
    - "{low|reduced} IGF-1"

failed-gh-stimulation:
  name: Blunted growth hormone response
  kind: routine-test
  background: 0.0002
  wordings:
    - "low peak {GH|growth hormone}"
    - "{clonidine|arginine|glucagon} stimulation {blunted|subnormal}"

low-prolactin:
  name: Low prolactin
  kind: routine-test
  background: 0.0002
  wordings:
    - hypoprolactinemia
    - undetectable prolactin

very-high-prolactin:
  name: Prolactin of 200 ng/mL or more
  is_a: [high-prolactin]
  kind: routine-test
  background: 0.0003
  measured:
    prolactin: [{from: 200}]
  wordings:
    - markedly elevated prolactin

high-dose-dexamethasone-nonsuppression:
  name: Cortisol unsuppressed by high-dose dexamethasone
  is_a: [failed-dexamethasone-suppression]
  kind: routine-test
  background: 0.0001
  wordings:
    - absent petrosal ACTH gradient

central-acth-gradient:
  name: Central ACTH gradient on petrosal sampling
  kind: invasive
  background: 0.0001
  wordings:
    - petrosal sinus sampling gradient

very-high-hcg:
  name: "hCG of 100,000 or more"
  is_a: [positive-pregnancy-test]
  sex: female
  kind: routine-test
  background: 0.0003
  measured:
    hcg: [{from: 100000, sex: female}]
  wordings:
    - "markedly elevated {hCG|beta-hCG}"

tumor-hcg:
  name: hCG raised outside pregnancy
  kind: routine-test
  background: 0.0003
  wordings:
    - "{persistent|plateauing|rising} hCG after {evacuation|delivery}"
    - tumor markers hCG elevated

high-ca-15-3:
  name: Elevated CA 15-3
  kind: routine-test
  background: 0.0003
  wordings:
    - "{high|raised} CA 15-3"

high-nse:
  name: Elevated neuron-specific enolase
  kind: routine-test
  background: 0.0003
  wordings:
    - "{elevated|high|raised} {NSE|ProGRP}"

high-scc-antigen:
  name: Elevated squamous cell carcinoma antigen
  kind: routine-test
  background: 0.0003
  wordings:
    - "elevated {SCC antigen|CYFRA}"

high-he4:
  name: Elevated HE4
  kind: routine-test
  background: 0.0003
  wordings:
    - high ROMA score

high-pivka:
  name: Elevated des-gamma-carboxyprothrombin
  kind: routine-test
  background: 0.0003
  wordings:
    - "{elevated|high} PIVKA"

high-urine-hva:
  name: Elevated homovanillic acid
  kind: routine-test
  background: 0.0001
  wordings:
    - "{elevated|high|raised} HVA"

sulfonylurea-screen:
  name: Positive sulfonylurea screen
  kind: routine-test
  background: 0.0001
  wordings:
    - sulfonylurea detected

very-high-ldl:
  name: LDL cholesterol of 190 mg/dL or more
  is_a: [high-cholesterol]
  kind: routine-test
  background: 0.003
  measured:
    ldl: [{from: 190}]
  wordings:
    - markedly elevated LDL

lipemic-serum:
  name: Creamy appearance of the serum
  is_a: [very-high-triglycerides]
  kind: routine-test
  background: 0.0003
  wordings:
    - milky sample
    - lactescent blood
    - lactescent serum
    - lactescent plasma
    - lactescent sample
    - lipemic sample
    - chylomicronemia
    - lipemic serum
    - milky blood
    - milky serum
    - milky plasma
    - lipemic blood
    - lipemic plasma

low-alkaline-phosphatase:
  name: Low alkaline phosphatase
  kind: routine-test
  background: 0.002
  measured:
    alkaline-phosphatase: [{below: 25}]
  wordings:
    - low ALP

lipid-rich-adrenal-nodule:
  name: Lipid rich adrenal nodule
  is_a: [adrenal-mass]
  kind: costly-test
  background: 0.002
  wordings:
    - "adrenal {low attenuation|rapid washout|signal drop}"
    - lipid-rich adrenal

large-heterogeneous-adrenal-mass:
  name: Large heterogeneous adrenal mass
  is_a: [adrenal-mass, heterogeneous-mass]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{heterogeneous|necrotic|huge} {adrenal|suprarenal} {mass|tumor}"

adrenal-hematoma:
  name: Adrenal hematoma
  kind: costly-test
  background: 0.0001
  wordings:
    - "hyperdense adrenal"
    - blood adrenal glands
    - adrenal hemorrhage

somatostatin-receptor-uptake:
  name: Uptake on somatostatin receptor imaging
  is_a: [neuroendocrine-tumor]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{DOTATOC|DOTANOC|Octreoscan} {uptake|avid|positive}"

absent-or-ectopic-thyroid:
  name: Absent or ectopic thyroid
  kind: costly-test
  background: 0.0001
  wordings:
    - "{lingual|ectopic} thyroid"
    - "thyroid {agenesis|dysgenesis|hypoplasia}"
    - athyreosis

hot-thyroid-nodule:
  name: Hot thyroid nodule
  is_a: [high-radioiodine-uptake, thyroid-nodule]
  kind: costly-test
  background: 0.0003
  wordings:
    - patchy thyroid uptake
    - hot nodules
    - hyperfunctioning nodules
    - autonomous nodules

retrosternal-goiter:
  name: Thyroid extending behind the sternum
  is_a: [goiter]
  kind: costly-test
  background: 0.0003
  wordings:
    - "{substernal|intrathoracic} {goiter|thyroid}"

rapidly-growing-thyroid-mass:
  name: Rapidly growing thyroid mass
  is_a: [neck-mass, rapidly-growing-mass]
  kind: sign
  background: 0.0001
  wordings:
    - "rapidly {enlarging|growing} {thyroid|goiter}"
    - "extrathyroidal {extension|invasion}"

fdg-avid-lesion:
  name: FDG-avid lesion on PET
  kind: costly-test
  background: 0.003
  wordings:
    - "hypermetabolic {lesion|mass|nodes}"
    - "{increased|intense} FDG uptake"
    - SUVmax
    - PET-avid
