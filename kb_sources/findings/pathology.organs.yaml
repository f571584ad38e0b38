# yaml-language-server: $schema=../schema/findings.json

malignant-histology:
  name: Malignant cells on biopsy
  kind: invasive
  background: 0.01
  wordings:
    - "{biopsy|cytology|histology|pathology} {malignant|malignancy}"
    - "malignant {cells|neoplasm}"

carcinoma-histology:
  name: Carcinoma on biopsy
  is_a: [malignant-histology]
  kind: invasive
  background: 0.006
  wordings:
    - "{histology|pathology|cytology} carcinoma"
    - malignant epithelial cells
    - invasive carcinoma

adenocarcinoma-histology:
  name: Adenocarcinoma on biopsy
  is_a: [carcinoma-histology]
  kind: invasive
  background: 0.003
  wordings:
    - "{histology|pathology|cytology} adenocarcinoma"
    - "{malignant|neoplastic} glands"
    - "{well|moderately|poorly} differentiated adenocarcinoma"

squamous-carcinoma-histology:
  name: Squamous carcinoma on biopsy
  is_a: [carcinoma-histology]
  kind: invasive
  background: 0.001
  wordings:
    - "{biopsy|histology|pathology} squamous cell carcinoma"
    - "{atypical|malignant} squamous {cells|nests}"
    - "keratinizing {squamous|carcinoma}"
    - keratin pearls
    - intercellular bridges

undifferentiated-carcinoma-histology:
  name: Undifferentiated carcinoma on biopsy
  is_a: [carcinoma-histology]
  kind: invasive
  background: 0.0003
  wordings:
    - "{poorly differentiated|nonkeratinizing|anaplastic|sarcomatoid} carcinoma"
    - lymphoepithelioma

small-cell-histology:
  name: Small cells with nuclear molding
  is_a: [carcinoma-histology]
  kind: invasive
  background: 0.0003
  wordings:
    - nuclear molding
    - crush artifact
    - small cell neuroendocrine carcinoma
    - Azzopardi

urothelial-carcinoma-histology:
  name: Malignant urothelium on biopsy
  is_a: [carcinoma-histology]
  kind: invasive
  background: 0.0003
  wordings:
    - "{papillary|high-grade|invasive} urothelial"
    - uroplakin

breast-carcinoma-histology:
  name: Ductal or lobular carcinoma on biopsy
  is_a: [carcinoma-histology]
  kind: invasive
  background: 0.0003
  wordings:
    - "{invasive|infiltrating} {ductal|lobular} carcinoma"
    - DCIS
    - comedo necrosis
    - single-file cells

metastatic-carcinoma-histology:
  name: Metastatic carcinoma on biopsy
  is_a: [carcinoma-histology]
  kind: invasive
  background: 0.001
  wordings:
    - "{biopsy|cytology|histology} metastatic {carcinoma|adenocarcinoma}"

distant-metastases:
  name: Distant metastases on imaging
  kind: costly-test
  background: 0.003
  wordings:
    - "{widespread|multiple|disseminated|distant} metastases"
    - "metastatic {disease|deposits|spread}"

nodal-metastases:
  name: Lymph node metastases
  kind: invasive
  background: 0.001
  wordings:
    - metastatic lymph nodes
    - "nodal {metastasis|involvement}"
    - positive sentinel node

occult-primary:
  name: Primary tumor that eludes the workup
  kind: costly-test
  background: 0.0002
  wordings:
    - "{unknown|occult|unidentified} primary"

local-invasion:
  name: Mass invading adjacent structures
  kind: costly-test
  background: 0.002
  wordings:
    - "{invading|infiltrating|invasion} {adjacent|surrounding} {structures|organs|tissues}"
    - vascular encasement
    - locally advanced

tumor-necrosis:
  name: Tumor necrosis
  kind: invasive
  background: 0.002
  wordings:
    - "{central|coagulative} necrosis"
    - "necrotic {mass|tumor}"

high-mitotic-activity:
  name: High mitotic activity
  kind: invasive
  background: 0.002
  wordings:
    - "{brisk|frequent|numerous|atypical} {mitoses|mitotic figures}"
    - "high mitotic {rate|index|count}"
    - "high {Ki-67|proliferation index}"

nuclear-pleomorphism:
  name: Nuclear pleomorphism
  kind: invasive
  background: 0.002
  wordings:
    - "{pleomorphic|bizarre|anaplastic} {cells|nuclei}"
    - "marked {atypia|pleomorphism}"
    - hyperchromatic nuclei

bland-cytology:
  name: Bland cells with few mitoses
  kind: invasive
  background: 0.003
  wordings:
    - "{bland|benign-appearing} {cells|nuclei}"
    - "low {Ki-67|mitotic}"
    - rare mitoses

perineural-invasion:
  name: Perineural invasion
  kind: invasive
  background: 0.0003
  wordings:
    - "perineural {spread|infiltration}"

lymphovascular-invasion:
  name: Lymphovascular invasion
  kind: invasive
  background: 0.001
  wordings:
    - "{vascular|capsular|lymphatic} invasion"
    - angioinvasion

dermal-lymphatic-emboli:
  name: Tumor emboli in dermal lymphatics
  is_a: [lymphovascular-invasion]
  kind: invasive
  background: 0.0001
  wordings:
    - "dermal lymphatic {invasion|emboli}"

epithelial-dysplasia:
  name: Epithelial dysplasia
  kind: invasive
  background: 0.001
  wordings:
    - "{high-grade|low-grade|squamous} dysplasia"
    - carcinoma in situ
    - intraepithelial neoplasia

koilocytes:
  name: Koilocytes
  kind: invasive
  background: 0.0005
  wordings:
    - koilocytosis
    - koilocytic

adenomatous-histology:
  name: Adenomatous polyp on histology
  is_a: [colonic-polyps]
  kind: invasive
  background: 0.002
  wordings:
    - serrated adenoma
    - "adenomatous {epithelium|glands}"
    - tubular adenoma
    - tubulovillous adenoma
    - villous adenoma

hamartomatous-polyps:
  name: Hamartomatous polyps
  kind: invasive
  background: 0.0001
  wordings:
    - arborizing smooth muscle
    - hamartomatous polyp

mucinous-epithelium:
  name: Mucinous neoplastic epithelium
  kind: invasive
  background: 0.0003
  wordings:
    - "{extracellular|acellular} mucin"
    - "mucin {pools|lakes}"
    - "mucin-producing {columnar|epithelium}"

spindle-cells:
  name: Spindle cell tumor on histology
  kind: invasive
  background: 0.001
  wordings:
    - "spindle{-shaped|} cells"
    - "spindle cell {proliferation|neoplasm}"
    - spindled cells

fascicular-pattern:
  name: Cells in intersecting fascicles
  kind: invasive
  background: 0.0005
  wordings:
    - "{interlacing|intersecting|sweeping} {fascicles|bundles}"
    - long fascicles
    - herringbone

storiform-pattern:
  name: Storiform pattern
  kind: invasive
  background: 0.0003
  wordings:
    - storiform
    - cartwheel pattern

epithelioid-tumor-cells:
  name: Epithelioid tumor cells
  kind: invasive
  background: 0.0005
  wordings:
    - "epithelioid {morphology|neoplasm|tumor}"

small-round-blue-cells:
  name: Small round blue cells
  is_a: [malignant-histology]
  kind: invasive
  background: 0.0003
  wordings:
    - "small round {blue |}cell tumor"
    - "small {round|blue} cells"
    - primitive round cells

rosettes:
  name: Rosettes on histology
  kind: invasive
  background: 0.0003
  wordings:
    - Homer Wright
    - Flexner-Wintersteiner
    - neuroblasts
    - neuropil

perivascular-pseudorosettes:
  name: Perivascular pseudorosettes
  is_a: [rosettes]
  kind: invasive
  background: 0.0001
  wordings:
    - ependymal rosettes
    - dot-like EMA

pseudopalisading-necrosis:
  name: Pseudopalisading necrosis
  is_a: [tumor-necrosis]
  kind: invasive
  background: 0.0001
  wordings:
    - palisading necrosis
    - "{microvascular|glomeruloid} proliferation"

glial-tumor-histology:
  name: Infiltrating glial tumor cells
  kind: invasive
  background: 0.0001
  wordings:
    - "{astrocytic|oligodendroglial|glial} {cells|neoplasm|tumor}"
    - Rosenthal fibers
    - fried egg cells
    - chicken-wire vessels

meningothelial-whorls:
  name: Meningothelial whorls
  kind: invasive
  background: 0.0001
  wordings:
    - meningothelial
    - whorls psammoma
    - whorled syncytial cells

antoni-pattern:
  name: Antoni areas or Verocay bodies
  kind: invasive
  background: 0.0001
  wordings:
    - Antoni
    - Verocay
    - nuclear palisading

wavy-spindle-cells:
  name: Spindle cells with wavy nuclei
  is_a: [spindle-cells]
  kind: invasive
  background: 0.0001
  wordings:
    - "{wavy|buckled|serpentine} nuclei"
    - shredded carrot collagen

wet-keratin:
  name: Wet keratin
  kind: invasive
  background: 0.0001
  wordings:
    - adamantinomatous
    - machine oil fluid
    - motor oil cyst

vacuolated-stromal-cells:
  name: Vacuolated stromal cells among capillaries
  kind: invasive
  background: 0.0001
  wordings:
    - "{foamy|lipid-laden|vacuolated} stromal cells"

pituitary-adenoma-histology:
  name: Adenohypophyseal tumor cells
  kind: invasive
  background: 0.0001
  wordings:
    - "{gonadotroph|null cell|chromophobe} adenoma"
    - SF-1 positive

physaliphorous-cells:
  name: Physaliphorous cells
  kind: invasive
  background: 0.0001
  wordings:
    - physaliferous
    - bubbly cytoplasm
    - brachyury

malignant-osteoid:
  name: Malignant osteoid
  is_a: [malignant-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - "osteoid {production|matrix|formation} {malignant|atypical|tumor}"
    - lace-like osteoid

cartilaginous-tumor-histology:
  name: Atypical cartilage on histology
  kind: invasive
  background: 0.0001
  wordings:
    - "{atypical|binucleated} chondrocytes"
    - lobules hyaline cartilage

osteoid-nidus-histology:
  name: Woven bone rimmed by osteoblasts
  kind: invasive
  background: 0.0001
  wordings:
    - osteoblastic rimming
    - interlacing osteoid trabeculae

fibro-osseous-histology:
  name: Curved woven bone in fibrous stroma
  kind: invasive
  background: 0.0001
  wordings:
    - "Chinese {letters|characters}"
    - fibro-osseous
    - curvilinear trabeculae

osteoclast-like-giant-cells:
  name: Osteoclast like giant cells
  is_a: [multinucleated-giant-cells]
  kind: invasive
  background: 0.0002
  wordings:
    - osteoclastic giant cells
    - giant cells mononuclear stromal

multinucleated-giant-cells:
  name: Multinucleated giant cells
  kind: invasive
  background: 0.001
  wordings:
    - foreign body giant cells

blood-filled-spaces:
  name: Blood-filled spaces with fibrous septa
  kind: invasive
  background: 0.0002
  wordings:
    - blood-filled cavities
    - "cavernous {vascular |}spaces"

hemosiderin-laden-tissue:
  name: Hemosiderin in tissue
  kind: invasive
  background: 0.0005
  wordings:
    - "hemosiderin {deposits|deposition|pigment}"

mature-adipocytes:
  name: Mature adipocytes
  kind: invasive
  background: 0.0005
  wordings:
    - "mature {adipose tissue|fat cells|fat}"

lipoblasts:
  name: Lipoblasts
  kind: invasive
  background: 0.0001
  wordings:
    - "atypical {adipocytes|stromal cells fat}"
    - "{dedifferentiated|myxoid} lipomatous"

rhabdomyoblasts:
  name: Rhabdomyoblasts
  kind: invasive
  background: 0.0001
  wordings:
    - strap cells
    - cross-striations
    - cambium layer

smooth-muscle-tumor-histology:
  name: Smooth muscle tumor cells
  is_a: [spindle-cells]
  kind: invasive
  background: 0.0003
  wordings:
    - "{cigar-shaped|blunt-ended} nuclei"
    - "smooth muscle {bundles|differentiation}"

myofibroblastic-proliferation:
  name: Myofibroblastic proliferation
  is_a: [spindle-cells]
  kind: invasive
  background: 0.0001
  wordings:
    - myofibroblasts
    - myofibroblastic
    - fibroblasts collagenous stroma

staghorn-vessels:
  name: Staghorn vessels
  kind: invasive
  background: 0.0001
  wordings:
    - "{hemangiopericytoma-like|branching staghorn} vessels"
    - "patternless {pattern|architecture}"

biphasic-tumor:
  name: Biphasic tumor on histology
  kind: invasive
  background: 0.0002
  wordings:
    - "biphasic {pattern|neoplasm|morphology}"
    - epithelial and spindle components

atypical-vascular-channels:
  name: Vascular channels lined by atypical cells
  kind: invasive
  background: 0.0001
  wordings:
    - anastomosing vascular channels
    - "{atypical|malignant} endothelial cells"
    - vasoformative

slit-like-vascular-spaces:
  name: Slit like vascular spaces
  kind: invasive
  background: 0.0001
  wordings:
    - "slit-like {vessels|spaces}"
    - promontory sign

lobular-capillary-proliferation:
  name: Lobular capillary proliferation
  kind: invasive
  background: 0.0002
  wordings:
    - lobules capillaries
    - lobular capillary

glomus-cells:
  name: Glomus cells
  kind: invasive
  background: 0.0001
  wordings:
    - uniform round cells around vessels
    - glomus bodies

granular-tumor-cells:
  name: Tumor cells with granular cytoplasm
  kind: invasive
  background: 0.0001
  wordings:
    - "{abundant|eosinophilic} granular cytoplasm"
    - pustulo-ovoid bodies

zellballen:
  name: Nested chief cell pattern
  kind: invasive
  background: 0.0001
  wordings:
    - nests chief cells
    - sustentacular cells
    - zellballen

organoid-nests:
  name: Uniform cells in organoid nests
  is_a: [neuroendocrine-tumor]
  kind: invasive
  background: 0.0001
  wordings:
    - "{organoid|insular|trabecular} {pattern|nests} uniform"
    - stippled chromatin
    - well-differentiated neuroendocrine

pseudopapillary-pattern:
  name: Pseudopapillary pattern
  kind: invasive
  background: 0.0001
  wordings:
    - pseudopapillae
    - "pseudopapillary {structures|architecture}"

cribriform-pattern:
  name: Cribriform pattern
  kind: invasive
  background: 0.0002
  wordings:
    - Swiss cheese pattern
    - pseudocystic spaces basaloid
    - "cribriform {glands|architecture|growth|nests}"

mucous-and-epidermoid-cells:
  name: Mucous and epidermoid cells
  kind: invasive
  background: 0.0001
  wordings:
    - mucous intermediate cells
    - mucocytes
    - epidermoid cells mucin

chondromyxoid-stroma:
  name: Chondromyxoid stroma
  kind: invasive
  background: 0.0001
  wordings:
    - "myoepithelial cells {myxoid|chondroid}"
    - fibromyxoid stroma epithelial

oncocytic-lymphoid-histology:
  name: Oncocytic epithelium with lymphoid stroma
  is_a: [oncocytic-cells]
  kind: invasive
  background: 0.0001
  wordings:
    - "{bilayered|double layer} oncocytic"
    - oncocytes lymphocytes

follicular-thyroid-cytology:
  name: Follicular thyroid neoplasm on cytology
  kind: invasive
  background: 0.0003
  wordings:
    - microfollicular
    - follicular neoplasm
    - Bethesda IV

adrenocortical-histology:
  name: Adrenal cortical tumor cells
  kind: invasive
  background: 0.0001
  wordings:
    - "Weiss {score|criteria}"
    - adrenal cortical cells

hepatocellular-histology:
  name: Neoplastic hepatocytes
  kind: invasive
  background: 0.0002
  wordings:
    - thickened hepatocyte plates
    - HepPar
    - arginase-1
    - glypican-3

benign-hepatocyte-proliferation:
  name: Benign hepatocyte proliferation
  kind: invasive
  background: 0.0001
  wordings:
    - sheets benign hepatocytes
    - proliferation bland hepatocytes

unpaired-liver-arteries:
  name: Benign hepatocytes with unpaired arteries
  is_a: [benign-hepatocyte-proliferation]
  kind: invasive
  background: 0.0001
  wordings:
    - hepatocytes unpaired arteries
    - "{absent|lacking} portal tracts"
    - "{LFABP|L-FABP} loss"

map-like-glutamine-synthetase:
  name: Map like glutamine synthetase
  is_a: [benign-hepatocyte-proliferation]
  kind: invasive
  background: 0.0001
  wordings:
    - geographic glutamine synthetase
    - hepatocyte nodules fibrous septa ductular

fetal-liver-histology:
  name: Fetal or embryonal liver cells
  kind: invasive
  background: 0.0001
  wordings:
    - "{fetal|embryonal} {hepatocytes|epithelial type}"

triphasic-renal-histology:
  name: "Blastemal, epithelial and stromal cells"
  kind: invasive
  background: 0.0001
  wordings:
    - blastema
    - blastemal
    - "abortive {glomeruli|tubules}"

fat-muscle-vessel-histology:
  name: "Fat, smooth muscle and thick-walled vessels"
  kind: invasive
  background: 0.0001
  wordings:
    - dysmorphic vessels smooth muscle
    - perivascular epithelioid cells

germ-cell-histology:
  name: Malignant germ cells
  is_a: [malignant-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - seminoma
    - embryonal carcinoma
    - yolk sac tumor
    - Schiller-Duval
    - dysgerminoma
    - germinoma

teratoma-histology:
  name: Tissues of several germ layers
  kind: invasive
  background: 0.0002
  wordings:
    - three germ layers
    - "{hair|teeth} sebaceous material"
    - immature neuroepithelium

malignant-trophoblast:
  name: Malignant trophoblast
  is_a: [malignant-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - syncytiotrophoblast cytotrophoblast
    - atypical trophoblastic cells

hydropic-villi:
  name: Swollen avascular villi on histology
  is_a: [chorionic-villi]
  kind: invasive
  background: 0.0001
  wordings:
    - "{hydropic|edematous|swollen} chorionic villi"
    - "trophoblastic {hyperplasia|proliferation}"
    - p57 absent
    - hydropic villi

chorionic-villi:
  name: Chorionic villi on histology
  kind: invasive
  background: 0.0005
  wordings:
    - products conception histology

call-exner-bodies:
  name: Call-Exner bodies
  kind: invasive
  background: 0.0001
  wordings:
    - Call-Exner
    - coffee-bean nuclei

serous-carcinoma-histology:
  name: Serous carcinoma on histology
  is_a: [adenocarcinoma-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - "{high-grade|papillary} serous"
    - serous adenocarcinoma

endometrioid-histology:
  name: Endometrioid carcinoma on histology
  is_a: [adenocarcinoma-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - endometrioid
    - "endometrial biopsy {carcinoma|adenocarcinoma}"

crowded-endometrial-glands:
  name: Crowded endometrial glands
  kind: invasive
  background: 0.0003
  wordings:
    - gland-to-stroma ratio increased
    - "{atypical|complex|simple} hyperplasia endometrium"

ectopic-endometrial-tissue:
  name: Endometrial glands and stroma outside the cavity
  kind: invasive
  background: 0.0003
  wordings:
    - endometrial glands stroma

leaf-like-stroma:
  name: Leaf-like stromal fronds
  kind: invasive
  background: 0.0001
  wordings:
    - "leaf-like {pattern|architecture|projections}"
    - "stromal {overgrowth|hypercellularity}"

fibroepithelial-lesion:
  name: Fibroepithelial lesion
  kind: invasive
  background: 0.0003
  wordings:
    - intracanalicular pattern
    - pericanalicular
    - biphasic stromal epithelial breast

intraductal-papillary-histology:
  name: Papillary fronds within a duct
  kind: invasive
  background: 0.0002
  wordings:
    - "intraductal papillary {lesion|proliferation}"

paget-cells:
  name: Paget cells
  kind: invasive
  background: 0.0001
  wordings:
    - "pagetoid {cells|spread}"
    - large pale cells epidermis

atypical-melanocytes:
  name: Atypical melanocytes
  kind: invasive
  background: 0.0002
  wordings:
    - malignant melanocytes
    - Breslow
    - melanin-containing tumor cells
    - Clark level

nevus-cell-nests:
  name: Nevus cell nests
  kind: invasive
  background: 0.0005
  wordings:
    - nevus cells
    - nests melanocytes maturation

basaloid-palisading:
  name: Basaloid nests with peripheral palisading
  kind: invasive
  background: 0.0003
  wordings:
    - peripheral palisading
    - "basaloid {nests|islands}"
    - "retraction {artifact|clefts}"

ghost-cells:
  name: Ghost cells
  kind: invasive
  background: 0.0001
  wordings:
    - shadow cells
    - anucleate ghost

keratin-filled-cyst:
  name: Keratin filled cyst
  kind: invasive
  background: 0.0005
  wordings:
    - "{laminated|lamellated} keratin"
    - cyst lined stratified squamous epithelium

ciliated-cyst-lining:
  name: Ciliated cyst lining
  kind: invasive
  background: 0.0001
  wordings:
    - "cyst lined {ciliated|respiratory} epithelium"
    - pseudostratified ciliated columnar

ameloblastic-epithelium:
  name: Ameloblastic epithelium
  kind: invasive
  background: 0.0001
  wordings:
    - stellate reticulum
    - reverse polarity
    - odontogenic epithelium islands

parakeratinized-cyst-lining:
  name: Parakeratinized cyst lining
  kind: invasive
  background: 0.0001
  wordings:
    - corrugated parakeratin
    - parakeratinized epithelium palisaded

thymic-epithelial-histology:
  name: Thymic epithelial cells with thymocytes
  kind: invasive
  background: 0.0001
  wordings:
    - "immature {thymocytes|T lymphocytes}"
    - Masaoka
    - Hassall corpuscles

mesothelial-tumor-histology:
  name: Malignant mesothelial cells
  is_a: [malignant-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - "atypical mesothelial {cells|proliferation}"
    - BAP1 loss

large-b-cell-histology:
  name: Diffuse large lymphoid cells
  is_a: [lymphoma-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - "large {atypical |}{B cells|lymphoid cells}"
    - immunoblasts
    - "{germinal center|non-GCB} {subtype|phenotype}"
    - MUM1

starry-sky-histology:
  name: Starry-sky lymphoid pattern
  is_a: [lymphoma-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - "Ki-67 nearly 100%"
    - starry sky

follicular-lymphoid-histology:
  name: Neoplastic lymphoid follicles
  is_a: [lymphoma-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - BCL2-positive follicles
    - back-to-back follicles
    - centrocytes

lymphoepithelial-lesions:
  name: Lymphoepithelial lesions
  kind: invasive
  background: 0.0001
  wordings:
    - "{marginal zone|monocytoid|centrocyte-like} {cells|B cells}"

hallmark-cells:
  name: Hallmark cells
  is_a: [lymphoma-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - "{horseshoe|kidney}-shaped nuclei"
    - anaplastic large lymphoid

atypical-t-cell-infiltrate:
  name: Atypical T-cell infiltrate
  is_a: [lymphoma-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - atypical T lymphocytes
    - neoplastic T cells
    - neoplastic T lymphocytes
    - "loss {CD7|CD5}"
    - arborizing high endothelial venules

angiocentric-infiltrate:
  name: Angiocentric infiltrate
  kind: invasive
  background: 0.0001
  wordings:
    - angiocentric
    - angiodestructive

epidermotropism:
  name: Epidermotropism
  kind: invasive
  background: 0.0001
  wordings:
    - Pautrier
    - epidermotropic lymphocytes

plasma-cell-sheets:
  name: Sheets of plasma cells in a mass
  kind: invasive
  background: 0.0001
  wordings:
    - neoplastic plasma cells
    - plasmablasts

myeloid-blasts-in-tissue:
  name: Immature myeloid cells in a mass
  kind: invasive
  background: 0.0001
  wordings:
    - "{sheets|infiltrate} immature myeloid cells"
    - chloroma
    - lysozyme positive

castleman-histology:
  name: Regressed follicles with onion-skin mantles
  kind: invasive
  background: 0.0001
  wordings:
    - hyaline vascular
    - "lollipop {follicles|sign}"
    - onion-skin mantle
    - "{regressed|atretic} germinal centers"

necrotizing-lymphadenitis-histology:
  name: Paracortical necrosis with karyorrhexis
  kind: invasive
  background: 0.0001
  wordings:
    - karyorrhectic debris
    - crescentic histiocytes
    - paracortical necrosis

reactive-lymphoid-hyperplasia:
  name: Reactive lymphoid hyperplasia
  kind: invasive
  background: 0.001
  wordings:
    - "{follicular|reactive} hyperplasia"
    - reactive lymph node

emperipolesis:
  name: Emperipolesis
  kind: invasive
  background: 0.0001
  wordings:
    - "histiocytes {engulfing|containing} intact lymphocytes"

langerhans-cells:
  name: Langerhans cell infiltrate
  kind: invasive
  background: 0.0001
  wordings:
    - CD1a
    - langerin
    - CD207
    - Birbeck granules

foamy-histiocytes:
  name: Foamy histiocytes
  kind: invasive
  background: 0.0003
  wordings:
    - "{foamy|lipid-laden|xanthomatous} {histiocytes|macrophages}"
    - Touton
    - xanthogranulomatous inflammation

igg4-plasma-cells:
  name: IgG4-positive plasma cells
  kind: invasive
  background: 0.0001
  wordings:
    - IgG4/IgG ratio
    - storiform fibrosis
    - obliterative phlebitis

aa-amyloid:
  name: Amyloid of AA type
  is_a: [amyloid-deposits]
  kind: invasive
  background: 0.0001
  wordings:
    - "AA amyloid {stain|immunostaining|deposits}"

light-chain-amyloid:
  name: Amyloid of light chain type
  is_a: [amyloid-deposits]
  kind: invasive
  background: 0.0001
  wordings:
    - "{lambda|kappa} amyloid"

transthyretin-amyloid:
  name: Amyloid of transthyretin type
  is_a: [amyloid-deposits]
  kind: invasive
  background: 0.0001
  wordings:
    - "{ATTR|TTR} amyloid"

crypt-apoptosis:
  name: Epithelial apoptosis on biopsy
  kind: invasive
  background: 0.0001
  wordings:
    - "apoptotic {crypt cells|bodies crypts}"
    - crypt dropout
    - satellite cell necrosis

graft-rejection-histology:
  name: Rejection changes on graft biopsy
  kind: invasive
  background: 0.0001
  wordings:
    - Banff
    - endothelialitis
    - C4d
    - peritubular capillaritis
    - intimal arteritis

thrombotic-microangiopathy-histology:
  name: Microvascular thrombi on biopsy
  kind: invasive
  background: 0.0001
  wordings:
    - "{fibrin|platelet|hyaline} {microthrombi|thrombi} {glomerular|capillaries|arterioles}"
    - mesangiolysis

granulomatous-inflammation:
  name: Granulomatous inflammation
  kind: invasive
  background: 0.002
  wordings:
    - "granulomas {biopsy|histology}"

suppurative-granulomas:
  name: Suppurative granulomas
  is_a: [granulomatous-inflammation]
  kind: invasive
  background: 0.0003
  wordings:
    - "stellate {microabscesses|abscesses|necrosis}"
    - pyogranulomatous

palisading-granulomas:
  name: Palisading granulomas
  is_a: [granulomatous-inflammation]
  kind: invasive
  background: 0.0003
  wordings:
    - necrobiosis
    - necrobiotic collagen
    - palisaded histiocytes

fibrin-ring-granulomas:
  name: Fibrin ring granulomas
  is_a: [granulomatous-inflammation]
  kind: invasive
  background: 0.0001
  wordings:
    - doughnut granulomas

tissue-eosinophilia:
  name: Tissue eosinophilia
  kind: invasive
  background: 0.0005
  wordings:
    - "eosinophilic {infiltrate|infiltration}"
    - eosinophils per high-power field
    - eosinophilic microabscesses
    - flame figures

chronic-inflammatory-infiltrate:
  name: Chronic inflammatory infiltrate
  kind: invasive
  background: 0.005
  wordings:
    - "lymphoplasmacytic {inflammation|infiltration}"
    - chronic inflammatory cells
    - lymphohistiocytic infiltrate

fat-necrosis-histology:
  name: Fat necrosis on histology
  kind: invasive
  background: 0.0003
  wordings:
    - fat necrosis
    - lipophages

subepithelial-collagen-band:
  name: Subepithelial collagen band
  kind: invasive
  background: 0.0003
  wordings:
    - "thickened collagen {band|layer|table}"

intraepithelial-lymphocytosis:
  name: Excess lymphocytes within gut epithelium
  kind: invasive
  background: 0.0003
  wordings:
    - increased intraepithelial lymphocytes
    - intraepithelial lymphocytosis

aganglionosis:
  name: Aganglionosis
  kind: invasive
  background: 0.0001
  wordings:
    - "hypertrophic nerve {trunks|fibers}"
    - absence ganglion cells

gastric-intestinal-metaplasia:
  name: Gastric intestinal metaplasia
  kind: invasive
  background: 0.001
  wordings:
    - "{antral|stomach} intestinal metaplasia"
    - enterochromaffin-like hyperplasia

microvesicular-steatosis:
  name: Microvesicular steatosis
  kind: invasive
  background: 0.0001
  wordings:
    - microvesicular fat

canalicular-cholestasis:
  name: Canalicular cholestasis
  kind: invasive
  background: 0.0003
  wordings:
    - bile plugs
    - "{ductular|bile duct} proliferation"
    - cholestasis liver biopsy

sinusoidal-obstruction:
  name: Sinusoidal obstruction
  kind: invasive
  background: 0.0001
  wordings:
    - "{obliterated|occluded} {central veins|hepatic venules}"
    - sinusoidal fibrosis

black-liver-pigment:
  name: Black liver pigment
  kind: invasive
  background: 0.0001
  wordings:
    - black liver
    - "{dark|coarse|brown} pigment hepatocytes"

glycogen-accumulation:
  name: Glycogen-laden cells
  kind: invasive
  background: 0.0001
  wordings:
    - "glycogen {accumulation|vacuoles|storage}"
    - subsarcolemmal glycogen
    - vacuolar myopathy

segmental-glomerulosclerosis:
  name: Segmental sclerosis of glomeruli
  kind: invasive
  background: 0.0003
  wordings:
    - "segmental {sclerosis|hyalinosis}"
    - collapsing glomerulopathy
    - glomerular tip lesion

glomerular-double-contours:
  name: Glomerular double contours
  kind: invasive
  background: 0.0003
  wordings:
    - "tram-track {glomerular|basement}"
    - double contours
    - lobular accentuation
    - subendothelial deposits

basket-weave-gbm:
  name: Split glomerular basement membrane
  kind: invasive
  background: 0.0001
  wordings:
    - "basket-weave {basement|GBM}"
    - "{lamellation|splitting|thinning} {GBM|lamina densa}"

zebra-bodies:
  name: Zebra bodies
  kind: invasive
  background: 0.0001
  wordings:
    - myelin figures
    - lamellar inclusions podocytes

cast-nephropathy:
  name: Fractured tubular casts on biopsy
  kind: invasive
  background: 0.0001
  wordings:
    - "{light chain|fractured} casts"

arteriolar-calcification:
  name: Arteriolar calcification
  kind: invasive
  background: 0.0001
  wordings:
    - "calcification {small vessels|arterioles|subcutaneous vessels}"
    - von Kossa

masson-bodies:
  name: Intra-alveolar fibroblastic plugs
  kind: invasive
  background: 0.0003
  wordings:
    - Masson bodies
    - "{granulation tissue|fibroblastic} plugs"

uniform-interstitial-inflammation:
  name: Temporally uniform interstitial lung inflammation
  kind: invasive
  background: 0.0003
  wordings:
    - "temporally {uniform|homogeneous}"
    - NSIP pattern

poorly-formed-granulomas:
  name: Poorly formed granulomas
  is_a: [granulomatous-inflammation]
  kind: invasive
  background: 0.0003
  wordings:
    - "{loose|loosely formed} granulomas"
    - bronchiolocentric inflammation

constrictive-bronchiolitis:
  name: Fibrous obliteration of bronchioles
  kind: invasive
  background: 0.0001
  wordings:
    - "{obliterated|obliteration} bronchioles"
    - concentric bronchiolar fibrosis

ragged-red-fibers:
  name: Ragged red fibers
  kind: invasive
  background: 0.0001
  wordings:
    - "ragged {red|blue}"
    - COX-negative fibers

rimmed-vacuoles:
  name: Muscle fibers with rimmed vacuoles
  is_a: [myositis-biopsy]
  kind: invasive
  background: 0.0001
  wordings:
    - p62 inclusions
    - tubulofilamentous inclusions
    - rimmed vacuoles

perifascicular-atrophy:
  name: Atrophic perifascicular fibers
  is_a: [myositis-biopsy]
  kind: invasive
  background: 0.0001
  wordings:
    - "perifascicular {necrosis|MxA}"
    - perifascicular atrophy

necrotizing-myopathy-histology:
  name: Muscle fiber necrosis with little inflammation
  kind: invasive
  background: 0.0003
  wordings:
    - myofiber necrosis
    - necrotic regenerating fibers

dystrophic-muscle-histology:
  name: Dystrophic changes on muscle biopsy
  kind: invasive
  background: 0.0003
  wordings:
    - fiber size variation
    - endomysial fibrosis

fascial-inflammation-histology:
  name: Inflamed thickened fascia on biopsy
  kind: invasive
  background: 0.0003
  wordings:
    - "fascia {eosinophils|lymphocytes|fibrosis}"

onion-bulb-nerves:
  name: Onion bulbs on nerve biopsy
  kind: invasive
  background: 0.0001
  wordings:
    - onion bulb

spongiform-change:
  name: Spongiform change
  kind: invasive
  background: 0.0001
  wordings:
    - "spongiform {degeneration|vacuolation}"
    - prion protein deposits

acantholysis:
  name: Acantholysis
  kind: invasive
  background: 0.0003
  wordings:
    - acantholytic cells
    - "suprabasal {cleft|blister|split}"
    - "tombstone {row|pattern}"

subepidermal-blister:
  name: Subepidermal blister
  kind: invasive
  background: 0.0003
  wordings:
    - "subepidermal {bulla|cleft|split|separation}"

intercellular-igg:
  name: Intercellular IgG in the epidermis
  kind: invasive
  background: 0.0001
  wordings:
    - "{fishnet|chicken-wire|intercellular} {IgG|immunofluorescence}"

linear-basement-membrane-deposits:
  name: Linear deposits at the dermoepidermal junction
  kind: invasive
  background: 0.0001
  wordings:
    - "linear {IgG|C3} {dermoepidermal|basement membrane zone}"
    - salt-split skin

granular-papillary-iga:
  name: Granular IgA in dermal papillae
  kind: invasive
  background: 0.0001
  wordings:
    - "papillary {microabscesses|tip IgA}"

interface-dermatitis:
  name: Interface dermatitis
  kind: invasive
  background: 0.0003
  wordings:
    - "vacuolar {degeneration|interface}"
    - basal interface
    - lupus band

lichenoid-infiltrate:
  name: Lichenoid infiltrate
  is_a: [interface-dermatitis]
  kind: invasive
  background: 0.0003
  wordings:
    - "band-like {lymphocytic |}infiltrate"
    - sawtooth rete
    - Civatte bodies
    - wedge-shaped hypergranulosis

spongiosis:
  name: Spongiosis
  kind: invasive
  background: 0.001
  wordings:
    - spongiotic

psoriasiform-hyperplasia:
  name: Psoriasiform hyperplasia
  kind: invasive
  background: 0.0003
  wordings:
    - Munro microabscesses
    - regular acanthosis
    - elongated rete ridges
    - Kogoj

hyperkeratosis-histology:
  name: Hyperkeratosis and acanthosis on biopsy
  kind: invasive
  background: 0.001
  wordings:
    - parakeratosis
    - papillomatosis
    - orthokeratosis

horn-cysts:
  name: Horn cysts
  kind: invasive
  background: 0.0003
  wordings:
    - pseudohorn cysts
    - horn pseudocysts

neutrophilic-dermal-infiltrate:
  name: Neutrophilic dermal infiltrate
  kind: invasive
  background: 0.0003
  wordings:
    - dense neutrophilic infiltrate
    - neutrophilic dermatosis
    - papillary dermal edema

subcorneal-pustules:
  name: Subcorneal pustules
  kind: invasive
  background: 0.0001
  wordings:
    - "{spongiform|intraepidermal} pustules"
    - "subcorneal {split|cleft|blister}"

epidermal-necrosis:
  name: Epidermal necrosis
  kind: invasive
  background: 0.0002
  wordings:
    - necrotic keratinocytes
    - full-thickness epidermal necrosis
    - apoptotic keratinocytes

dermal-sclerosis:
  name: Dermal sclerosis
  kind: invasive
  background: 0.0003
  wordings:
    - "{thickened|homogenized|hyalinized|keloidal} collagen"
    - sclerotic dermis

dermal-mucin:
  name: Dermal mucin
  kind: invasive
  background: 0.0003
  wordings:
    - "{increased|interstitial} mucin deposition"

collagen-trapping:
  name: Collagen trapping
  kind: invasive
  background: 0.0002
  wordings:
    - entrapped collagen
    - factor XIIIa

molluscum-bodies:
  name: Molluscum bodies
  kind: invasive
  background: 0.0001
  wordings:
    - Henderson-Patterson

peribulbar-lymphocytes:
  name: Peribulbar lymphocytes
  kind: invasive
  background: 0.0001
  wordings:
    - swarm of bees
    - peribulbar infiltrate

cytokeratin-positive:
  name: Cytokeratin positive
  kind: invasive
  background: 0.003
  wordings:
    - cytokeratin
    - pancytokeratin
    - AE1/AE3
    - CAM5.2
    - pan-CK

ck7-positive:
  name: CK7 positive
  is_a: [cytokeratin-positive]
  kind: invasive
  background: 0.001
  wordings:
    - CK7
    - CK19
    - "cytokeratin {7|19}"

ck20-positive:
  name: CK20 positive
  is_a: [cytokeratin-positive]
  kind: invasive
  background: 0.0005
  wordings:
    - CK20
    - cytokeratin 20

perinuclear-dot-ck20:
  name: Perinuclear dot-like CK20
  is_a: [ck20-positive]
  kind: invasive
  background: 0.0001
  wordings:
    - "{perinuclear|paranuclear} dot"
    - Merkel cell polyomavirus

cdx2-positive:
  name: CDX2 positive
  kind: invasive
  background: 0.0005
  wordings:
    - CDX2
    - SATB2

ttf-1-positive:
  name: TTF-1 positive
  kind: invasive
  background: 0.0005
  wordings:
    - TTF-1
    - TTF1
    - napsin

p40-p63-positive:
  name: p40 or p63 positive
  kind: invasive
  background: 0.0005
  wordings:
    - "{p40|p63} {positive|expression|staining}"
    - CK5/6

p16-positive:
  name: p16 positive
  kind: invasive
  background: 0.0005
  wordings:
    - p16

pax8-positive:
  name: PAX8 positive
  kind: invasive
  background: 0.0005
  wordings:
    - PAX8
    - PAX-8

gata3-positive:
  name: GATA3 positive
  kind: invasive
  background: 0.0005
  wordings:
    - GATA3
    - mammaglobin
    - GCDFP-15

hormone-receptor-positive:
  name: Hormone receptor positive
  kind: invasive
  background: 0.0005
  wordings:
    - "{estrogen|progesterone} receptor positive"
    - ER/PR positive

her2-positive:
  name: HER2 positive
  kind: invasive
  background: 0.0005
  wordings:
    - "HER2 {amplification|overexpression|3+}"

ema-positive:
  name: EMA positive
  kind: invasive
  background: 0.0005
  wordings:
    - epithelial membrane antigen

vimentin-positive:
  name: Vimentin positive
  kind: invasive
  background: 0.001
  wordings:
    - vimentin

s100-positive:
  name: S100 positive
  kind: invasive
  background: 0.0005
  wordings:
    - S100
    - S-100
    - SOX10

melanocytic-markers:
  name: HMB-45 or Melan-A positive
  kind: invasive
  background: 0.0003
  wordings:
    - HMB-45
    - HMB45
    - Melan-A
    - MART-1
    - PRAME

sma-positive:
  name: Smooth muscle actin positive
  kind: invasive
  background: 0.0005
  wordings:
    - smooth muscle actin
    - SMA positive
    - caldesmon
    - calponin

desmin-positive:
  name: Desmin positive
  kind: invasive
  background: 0.0003
  wordings:
    - desmin

myogenin-positive:
  name: Myogenin positive
  kind: invasive
  background: 0.0001
  wordings:
    - myogenin
    - MyoD1

cd34-positive:
  name: CD34 positive
  kind: invasive
  background: 0.0005
  wordings:
    - CD34

endothelial-markers:
  name: CD31 or ERG positive
  kind: invasive
  background: 0.0003
  wordings:
    - CD31
    - ERG positive
    - factor VIII-related antigen

dog1-kit-positive:
  name: DOG1 or KIT positive
  kind: invasive
  background: 0.0002
  wordings:
    - DOG1
    - c-kit positive
    - "DOG-1 {positive|staining}"

stat6-positive:
  name: STAT6 positive
  kind: invasive
  background: 0.0001
  wordings:
    - STAT6
    - NAB2

nuclear-beta-catenin:
  name: Nuclear beta catenin
  kind: invasive
  background: 0.0001
  wordings:
    - "{beta|β}-catenin"
    - CTNNB1

alk-positive:
  name: ALK positive
  kind: invasive
  background: 0.0001
  wordings:
    - "ALK {rearrangement|fusion|expression}"
    - ALK1
    - anaplastic lymphoma kinase
    - "t(2,5)"

cd99-positive:
  name: CD99 positive
  kind: invasive
  background: 0.0002
  wordings:
    - CD99
    - MIC2
    - NKX2.2

tle1-positive:
  name: TLE1 positive
  kind: invasive
  background: 0.0001
  wordings:
    - TLE1

h3k27me3-loss:
  name: Loss of H3K27me3
  kind: invasive
  background: 0.0001
  wordings:
    - H3K27me3

neuroendocrine-markers:
  name: Chromogranin or INSM1 positive
  is_a: [neuroendocrine-tumor]
  kind: invasive
  background: 0.0001
  wordings:
    - "chromogranin {positive|staining|immunoreactive}"
    - INSM1
    - synaptophysin

cd56-positive:
  name: CD56 positive
  kind: invasive
  background: 0.0005
  wordings:
    - CD56

calcitonin-positive:
  name: Calcitonin-positive tumor cells
  kind: invasive
  background: 0.0001
  wordings:
    - "calcitonin {staining|immunostaining}"
    - amyloid stroma

calretinin-positive:
  name: Calretinin positive
  kind: invasive
  background: 0.0002
  wordings:
    - calretinin
    - D2-40
    - podoplanin

wt1-positive:
  name: WT1 positive
  kind: invasive
  background: 0.0002
  wordings:
    - WT-1 positive

inhibin-positive:
  name: Inhibin positive
  kind: invasive
  background: 0.0001
  wordings:
    - "inhibin {staining|immunostaining}"
    - alpha-inhibin

germ-cell-markers:
  name: "OCT4, SALL4 or PLAP positive"
  kind: invasive
  background: 0.0001
  wordings:
    - OCT4
    - OCT3/4
    - SALL4
    - PLAP

gfap-positive:
  name: GFAP positive
  kind: invasive
  background: 0.0002
  wordings:
    - GFAP
    - glial fibrillary acidic protein
    - OLIG2

cd68-positive:
  name: CD68 positive
  kind: invasive
  background: 0.0005
  wordings:
    - CD68
    - CD163

cd20-positive:
  name: CD20 positive
  kind: invasive
  background: 0.0005
  wordings:
    - CD20
    - CD79a
    - PAX5

cd3-positive:
  name: CD3 positive
  kind: invasive
  background: 0.0005
  wordings:
    - CD3
    - CD2 positive

cd30-positive:
  name: CD30 expression
  kind: invasive
  background: 0.0002
  wordings:
    - CD30
    - Ki-1

cd138-positive:
  name: CD138 positive
  kind: invasive
  background: 0.0003
  wordings:
    - CD38
    - CD138

cyclin-d1-positive:
  name: Cyclin D1 or SOX11 positive
  is_a: [lymphoma-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - SOX11
    - CCND1
    - cyclin D1
    - "t(11,14)"

cytotoxic-markers:
  name: Granzyme B or TIA-1 positive
  kind: invasive
  background: 0.0001
  wordings:
    - granzyme
    - TIA-1

eber-positive:
  name: EBER positive
  kind: invasive
  background: 0.0002
  wordings:
    - EBER
    - EBV-encoded RNA
    - LMP1
    - EBV in situ hybridization

hhv-8-positive:
  name: HHV-8 positive
  kind: invasive
  background: 0.0001
  wordings:
    - HHV8
    - human herpesvirus 8
    - LANA-1
    - HHV-8

intravascular-lymphoid-cells:
  name: Large lymphoid cells within small vessels
  is_a: [lymphoma-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - "intravascular {large|atypical} {lymphoid|B} cells"
    - lymphoma cells vessel lumina

follicular-helper-markers:
  name: Follicular helper T-cell markers
  kind: invasive
  background: 0.0001
  wordings:
    - CXCL13
    - ICOS positive
    - expanded follicular dendritic meshworks

ovarian-type-stroma:
  name: Ovarian type stroma
  kind: invasive
  background: 0.0001
  wordings:
    - ovarian-like stroma

oncocytic-cells:
  name: Oncocytic cells
  kind: invasive
  background: 0.0002
  wordings:
    - oncocytes
    - "oncocytic {neoplasm|tumor|cytoplasm}"
