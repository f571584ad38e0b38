# yaml-language-server: $schema=../schema/findings.json

aa-amyloid:
  name: Amyloid of AA type
  is_a: [amyloid-deposits]
  kind: invasive
  background: 0.0001
  wordings:
    - "AA amyloid {stain|immunostaining|deposits}"

acantholysis:
  name: Acantholysis
  hpo: HP:0100792
  kind: invasive
  background: 0.0003
  wordings:
    - acantholytic cells
    - "suprabasal {cleft|blister|split}"
    - "tombstone {row|pattern}"

adenocarcinoma-histology:
  name: Adenocarcinoma on biopsy
  is_a: [carcinoma-histology]
  kind: invasive
  background: 0.003
  wordings:
    - "{histology|pathology|cytology} adenocarcinoma"
    - "{malignant|neoplastic} glands"
    - "{well|moderately|poorly} differentiated adenocarcinoma"
    - "{FNAC|FNA} adenocarcinoma"
    - "{atypical|irregular|infiltrating} {glands|glandular structures}"
    - "{mucinous|invasive|tubular|papillary|acinar} adenocarcinoma"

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

adipocyte-rimming:
  name: Lymphocytes rimming fat cells
  kind: invasive
  background: 0.0001
  wordings:
    - rimming of adipocytes
    - adipocyte rimming

adrenocortical-histology:
  name: Adrenal cortical tumor cells
  kind: invasive
  background: 0.0001
  wordings:
    - "Weiss {score|criteria}"
    - adrenal cortical cells
    - "{SF-1|SF1} inhibin"
    - compact eosinophilic cells adrenal

aganglionosis:
  name: Aganglionosis
  kind: invasive
  background: 0.0001
  wordings:
    - "hypertrophic nerve {trunks|fibers}"
    - absence ganglion cells

alk-positive:
  name: ALK positive
  kind: invasive
  background: 0.0001
  wordings:
    - "ALK {rearrangement|fusion|expression}"
    - ALK1
    - anaplastic lymphoma kinase
    - "t(2,5)"

alveolar-nests:
  name: Pseudoalveolar nests of large eosinophilic cells
  kind: invasive
  background: 0.0001
  wordings:
    - "pseudoalveolar {pattern|architecture}"
    - PAS-positive rod-shaped crystals

ameloblastic-epithelium:
  name: Ameloblastic epithelium
  kind: invasive
  background: 0.0001
  wordings:
    - stellate reticulum
    - reverse polarity
    - odontogenic epithelium islands

androgen-receptor-positive:
  name: Androgen receptor expression
  kind: invasive
  background: 0.0001
  wordings:
    - androgen receptor positive
    - GCDFP-15 positive

angiocentric-infiltrate:
  name: Angiocentric infiltrate
  kind: invasive
  background: 0.0001
  wordings:
    - angiocentric
    - angiodestructive

antoni-pattern:
  name: Antoni areas or Verocay bodies
  kind: invasive
  background: 0.0001
  wordings:
    - Antoni
    - Verocay
    - nuclear palisading
    - schwannoma on biopsy

arteriolar-calcification:
  name: Arteriolar calcification
  kind: invasive
  background: 0.0001
  wordings:
    - "calcification {small vessels|arterioles|subcutaneous vessels}"
    - von Kossa

atypical-melanocytes:
  name: Atypical melanocytes
  kind: invasive
  background: 0.0002
  wordings:
    - malignant melanocytes
    - Breslow
    - melanin-containing tumor cells
    - Clark level
    - "{atypical|pleomorphic} melanocytic {cells|proliferation}"
    - "{intracytoplasmic|abundant} melanin"
    - "melanin pigment {tumor|atypical} cells"
    - pagetoid melanocytes
    - melanoma on biopsy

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

atypical-vascular-channels:
  name: Vascular channels lined by atypical cells
  is_a: [vascular-proliferation]
  kind: invasive
  background: 0.0001
  wordings:
    - anastomosing vascular channels
    - "{atypical|malignant} endothelial cells"
    - vasoformative

basaloid-palisading:
  name: Basaloid nests with peripheral palisading
  kind: invasive
  background: 0.0003
  wordings:
    - peripheral palisading
    - "basaloid {nests|islands}"
    - "retraction {artifact|clefts}"
    - basal cell carcinoma on biopsy

basket-weave-gbm:
  name: Split glomerular basement membrane
  is_a: [glomerular-lesion]
  kind: invasive
  background: 0.0001
  wordings:
    - "basket-weave {basement|GBM}"
    - "{lamellation|splitting|thinning} {GBM|lamina densa}"

bcl2-positive:
  name: BCL2 expression
  kind: invasive
  background: 0.0005
  wordings:
    - BCL2
    - BCL-2

benign-hepatocyte-proliferation:
  name: Benign hepatocyte proliferation
  kind: invasive
  background: 0.0001
  wordings:
    - sheets benign hepatocytes
    - proliferation bland hepatocytes

bile-duct-paucity:
  name: Paucity of bile ducts
  kind: invasive
  background: 0.0001
  wordings:
    - paucity interlobular ducts

biphasic-tumor:
  name: Biphasic tumor on histology
  kind: invasive
  background: 0.0002
  wordings:
    - "biphasic {pattern|neoplasm|morphology}"
    - epithelial and spindle components

black-liver-pigment:
  name: Black liver pigment
  kind: invasive
  background: 0.0001
  wordings:
    - black liver
    - "{dark|coarse|brown} pigment hepatocytes"

bland-cytology:
  name: Bland cells with few mitoses
  kind: invasive
  background: 0.003
  wordings:
    - "{bland|benign-appearing} {cells|nuclei}"
    - "low {Ki-67|mitotic}"
    - rare mitoses
    - "{minimal|mild|little} {atypia|pleomorphism}"
    - "low {proliferation|proliferative} {index|activity}"
    - "{uniform|monomorphic} bland"
    - "{benign|bland} {spindle|proliferation}"
    - "bland {histology|morphology}"

blood-filled-spaces:
  name: Blood-filled spaces with fibrous septa
  is_a: [vascular-proliferation]
  kind: invasive
  background: 0.0002
  wordings:
    - blood-filled cavities

breast-carcinoma-histology:
  name: Ductal or lobular carcinoma on biopsy
  is_a: [carcinoma-histology]
  kind: invasive
  background: 0.0003
  wordings:
    - "{invasive|infiltrating} {ductal|lobular} carcinoma"
    - DCIS
    - single-file cells

brown-fat-cells:
  name: Brown fat cells in a tumor
  kind: invasive
  background: 0.0001
  wordings:
    - "brown {fat|adipose} cells"
    - "multivacuolated {adipocytes|fat cells}"

calcitonin-positive:
  name: Calcitonin-positive tumor cells
  kind: invasive
  background: 0.0001
  wordings:
    - "calcitonin {staining|immunostaining}"
    - amyloid stroma

call-exner-bodies:
  name: Call-Exner bodies
  kind: invasive
  background: 0.0001
  wordings:
    - Call-Exner
    - coffee-bean nuclei

calretinin-positive:
  name: Calretinin positive
  kind: invasive
  background: 0.0002
  wordings:
    - calretinin
    - D2-40
    - podoplanin

camta1-positive:
  name: CAMTA1 expression or fusion
  kind: invasive
  background: 0.0001
  wordings:
    - "CAMTA1 {positive|rearrangement}"
    - WWTR1-CAMTA1
    - CAMTA1

canalicular-cholestasis:
  name: Canalicular cholestasis
  kind: invasive
  background: 0.0003
  wordings:
    - bile plugs
    - "{ductular|bile duct} proliferation"
    - cholestasis liver biopsy

carcinoma-histology:
  name: Carcinoma on biopsy
  is_a: [malignant-histology]
  kind: invasive
  background: 0.006
  wordings:
    - "{histology|pathology|cytology} carcinoma"
    - malignant epithelial cells
    - invasive carcinoma
    - "{FNAC|FNA|frozen section} carcinoma"
    - "{atypical|neoplastic} epithelial cells"
    - "{nests|cords} atypical epithelial"
    - "{FNAC|FNA|frozen section} carcinoma"

cartilaginous-tumor-histology:
  name: Atypical cartilage on histology
  kind: invasive
  background: 0.0001
  wordings:
    - "{atypical|binucleated} chondrocytes"
    - lobules hyaline cartilage
    - chondrocytes lacunae
    - "{hyaline|mature} cartilage {nodules|tumor|islands}"
    - "{chondroid|cartilaginous} {differentiation|lobules}"

cast-nephropathy:
  name: Fractured tubular casts on biopsy
  kind: invasive
  background: 0.0001
  wordings:
    - "{light chain|fractured} casts"

castleman-histology:
  name: Regressed follicles with onion-skin mantles
  kind: invasive
  background: 0.0001
  wordings:
    - hyaline vascular
    - "lollipop {follicles|sign}"
    - onion-skin mantle
    - "{regressed|atretic} germinal centers"
    - "hyalinized {vessels|venules} {germinal centers|follicles}"
    - "concentric mantle {zones|lymphocytes}"
    - "interfollicular {plasmacytosis|plasma cells}"
    - Castleman on biopsy

cavernous-spaces:
  name: Dilated blood-filled vascular channels
  is_a: [vascular-proliferation]
  kind: invasive
  background: 0.0002
  wordings:
    - "cavernous {vascular |}spaces"
    - "{dilated|ectatic} {venous|blood-filled} {channels|spaces}"
    - "cavernous {vessels|channels}"
    - venous lakes

cd10-positive:
  name: CD10 expression
  kind: invasive
  background: 0.0003
  wordings:
    - "CD10 {positive|immunoreactivity}"
    - CD10

cd123-positive:
  name: CD123 expression
  kind: invasive
  background: 0.0001
  wordings:
    - CD123 positive
    - "{TCL1|CD303|TCF4} positive"
    - CD123

cd138-positive:
  name: CD138 positive
  kind: invasive
  background: 0.0003
  wordings:
    - CD38
    - CD138

cd20-positive:
  name: CD20 positive
  is_a: [lymphoid-markers]
  kind: invasive
  background: 0.0005
  wordings:
    - CD20
    - CD79a
    - PAX5
    - CD19 positive
    - B-cell markers

cd3-positive:
  name: CD3 positive
  is_a: [lymphoid-markers]
  kind: invasive
  background: 0.0005
  wordings:
    - CD3
    - CD2 positive
    - T-cell markers

cd30-positive:
  name: CD30 expression
  kind: invasive
  background: 0.0002
  wordings:
    - CD30
    - Ki-1

cd34-positive:
  name: CD34 positive
  kind: invasive
  background: 0.0005
  wordings:
    - CD34

cd56-positive:
  name: CD56 positive
  kind: invasive
  background: 0.0005
  wordings:
    - CD56

cd68-positive:
  name: CD68 positive
  kind: invasive
  background: 0.0005
  wordings:
    - CD68
    - CD163

cd99-positive:
  name: CD99 positive
  kind: invasive
  background: 0.0002
  wordings:
    - CD99
    - MIC2
    - NKX2.2

cdx2-positive:
  name: CDX2 positive
  kind: invasive
  background: 0.0005
  wordings:
    - CDX2
    - SATB2

cementum-like-deposits:
  name: Cementum-like deposits
  kind: invasive
  background: 0.0001
  wordings:
    - cementicles
    - "cementum-like {material|calcifications}"

chicken-wire-calcification:
  name: Chicken-wire calcification
  kind: invasive
  background: 0.0001
  wordings:
    - chondroblasts
    - H3K36M

chondromyxoid-stroma:
  name: Chondromyxoid stroma
  kind: invasive
  background: 0.0001
  wordings:
    - "myoepithelial cells {myxoid|chondroid}"
    - fibromyxoid stroma epithelial
    - pleomorphic adenoma on biopsy

chorionic-villi:
  name: Chorionic villi on histology
  kind: invasive
  background: 0.0005
  wordings:
    - products conception histology
    - "{villi|trophoblast} {histology|pathology|specimen}"

chronic-inflammatory-infiltrate:
  name: Chronic inflammatory infiltrate
  kind: invasive
  background: 0.005
  wordings:
    - "lymphoplasmacytic {inflammation|infiltration}"
    - chronic inflammatory cells
    - lymphohistiocytic infiltrate
    - lymphoplasmacytic inflammatory
    - "{lymphocytes|lymphocytic} and plasma cells"
    - "mixed inflammatory {infiltrate|cells}"
    - inflammatory cell infiltration
    - "{lymphocytic|mononuclear} {infiltrate|infiltration}"
    - "chronic inflammation {biopsy|histology|pathology}"
    - "perivascular {lymphocytes|lymphocytic}"

ciliated-cyst-lining:
  name: Ciliated cyst lining
  kind: invasive
  background: 0.0001
  wordings:
    - "cyst lined {ciliated|respiratory} epithelium"
    - pseudostratified ciliated columnar
    - ciliated columnar epithelium

ck20-positive:
  name: CK20 positive
  is_a: [cytokeratin-positive]
  kind: invasive
  background: 0.0005
  wordings:
    - CK20
    - cytokeratin 20

ck7-positive:
  name: CK7 positive
  is_a: [cytokeratin-positive]
  kind: invasive
  background: 0.001
  wordings:
    - CK7
    - CK19
    - "cytokeratin {7|19}"

clear-cells:
  name: Cells with clear cytoplasm
  kind: invasive
  background: 0.0006
  wordings:
    - "clear cell {change|morphology|features|component}"
    - pale-to-clear cytoplasm

codeletion-1p19q:
  name: Codeletion of 1p and 19q
  kind: invasive
  background: 0.0001
  wordings:
    - "1p/19q {codeletion|co-deleted}"

collagen-trapping:
  name: Collagen trapping
  kind: invasive
  background: 0.0002
  wordings:
    - entrapped collagen
    - factor XIIIa

comedonecrosis:
  name: Comedo necrosis
  kind: invasive
  background: 0.0001
  wordings:
    - comedonecrosis
    - Roman bridge architecture

compact-bone-histology:
  name: Mature compact bone on histology
  kind: invasive
  background: 0.0002
  wordings:
    - "{mature|compact|dense} lamellar bone"
    - "{compact|cortical-type} bone Haversian {canals|systems}"
    - "mature {cancellous|trabecular} bone fibrofatty marrow"

constrictive-bronchiolitis:
  name: Fibrous obliteration of bronchioles
  kind: invasive
  background: 0.0001
  wordings:
    - "{obliterated|obliteration} bronchioles"
    - concentric bronchiolar fibrosis

cornoid-lamella:
  name: Cornoid lamella
  kind: invasive
  background: 0.0001
  wordings:
    - column of parakeratosis
    - parakeratotic column

cribriform-pattern:
  name: Cribriform pattern
  kind: invasive
  background: 0.0002
  wordings:
    - Swiss cheese pattern
    - pseudocystic spaces basaloid
    - "cribriform {glands|architecture|growth|nests}"

crowded-endometrial-glands:
  name: Crowded endometrial glands
  kind: invasive
  background: 0.0003
  wordings:
    - gland-to-stroma ratio increased
    - "{atypical|complex|simple} hyperplasia endometrium"

crypt-apoptosis:
  name: Epithelial apoptosis on biopsy
  kind: invasive
  background: 0.0001
  wordings:
    - "apoptotic {crypt cells|bodies crypts}"
    - crypt dropout
    - satellite cell necrosis

curvilinear-vessels:
  name: Curvilinear tumor vessels
  kind: invasive
  background: 0.0001
  wordings:
    - "curvilinear {capillaries|vasculature}"
    - arcades of small vessels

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
    - "{CK|panCK|PCK|keratin|CKpan} positive"
    - CK8/18
    - "{CK8|CK18|CK14|34βE12|MNF116}"

cytotoxic-markers:
  name: Granzyme B or TIA-1 positive
  is_a: [lymphoid-markers]
  kind: invasive
  background: 0.0001
  wordings:
    - granzyme
    - TIA-1

dendritic-markers:
  name: CD21 or CD35 positive tumor cells
  kind: invasive
  background: 0.0001
  wordings:
    - CD21 positive
    - CD35 positive
    - clusterin positive
    - CD21
    - CD35

dense-collagen-stroma:
  name: Dense collagenous stroma
  kind: invasive
  background: 0.001
  wordings:
    - hyalinized stroma
    - "dense collagen {bundles|fibers}"
    - "{collagenous|fibrocollagenous} stroma"

dermal-lymphatic-emboli:
  name: Tumor emboli in dermal lymphatics
  is_a: [lymphovascular-invasion]
  kind: invasive
  background: 0.0001
  wordings:
    - "dermal lymphatic {invasion|emboli}"

dermal-mucin:
  name: Dermal mucin
  kind: invasive
  background: 0.0003
  wordings:
    - "{increased|interstitial} mucin deposition"

dermal-sclerosis:
  name: Dermal sclerosis
  kind: invasive
  background: 0.0003
  wordings:
    - "{thickened|homogenized|hyalinized|keloidal} collagen"
    - sclerotic dermis
    - dermal fibrosis
    - "collagen bundles {thick|sclerotic}"

desmin-positive:
  name: Desmin positive
  kind: invasive
  background: 0.0003
  wordings:
    - desmin

desmoplastic-stroma:
  name: Desmoplastic stroma
  kind: invasive
  background: 0.0005
  wordings:
    - desmoplasia
    - desmoplastic reaction

distant-metastases:
  name: Distant metastases on imaging
  kind: costly-test
  background: 0.003
  wordings:
    - "{widespread|multiple|disseminated|distant} metastases"
    - "metastatic {disease|deposits|spread}"
    - "{adrenal|omental|cutaneous|splenic|pleural|ovarian} metastasis"
    - "metastatic {lesions|foci|nodules}"
    - "stage IV {adenocarcinoma|melanoma}"

dog1-kit-positive:
  name: DOG1 or KIT positive
  kind: invasive
  background: 0.0002
  wordings:
    - DOG1
    - c-kit positive
    - "DOG-1 {positive|staining}"
    - CD117 positive

duct-like-structures:
  name: Duct-like structures in a tumor
  kind: invasive
  background: 0.0004
  wordings:
    - ductal differentiation
    - tubuloductal structures
    - ductlike spaces

dystrophic-muscle-histology:
  name: Dystrophic changes on muscle biopsy
  kind: invasive
  background: 0.0003
  wordings:
    - fiber size variation
    - endomysial fibrosis

eber-positive:
  name: EBER positive
  kind: invasive
  background: 0.0002
  wordings:
    - EBER
    - EBV-encoded RNA
    - LMP1
    - EBV in situ hybridization

ectopic-endometrial-tissue:
  name: Endometrial glands and stroma outside the cavity
  kind: invasive
  background: 0.0003
  wordings:
    - endometrial glands stroma

elastic-globules:
  name: Degenerate elastic fibers in a mass
  kind: invasive
  background: 0.0001
  wordings:
    - beaded elastic fibers
    - globular elastic fibers

ema-positive:
  name: EMA positive
  kind: invasive
  background: 0.0005
  wordings:
    - epithelial membrane antigen
    - "EMA {immunostaining|expression|staining}"

emperipolesis:
  name: Emperipolesis
  kind: invasive
  background: 0.0001
  wordings:
    - "histiocytes {engulfing|containing} intact lymphocytes"

endometrioid-histology:
  name: Endometrioid carcinoma on histology
  is_a: [adenocarcinoma-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - endometrioid
    - "endometrial biopsy {carcinoma|adenocarcinoma}"

endothelial-markers:
  name: CD31 or ERG positive
  kind: invasive
  background: 0.0003
  wordings:
    - CD31
    - ERG positive
    - factor VIII-related antigen
    - "{FLI-1|FLI1|PROX1|LYVE-1} positive"
    - "{endothelial|vascular} markers"

eosinophilic-folliculolysis:
  name: Eosinophilic microabscesses in lymphoid follicles
  kind: invasive
  background: 0.0001
  wordings:
    - eosinophilic folliculolysis
    - lymphoid follicles with eosinophilic infiltration

epidermal-necrosis:
  name: Epidermal necrosis
  hpo: HP:0034801
  kind: invasive
  background: 0.0002
  wordings:
    - necrotic keratinocytes
    - full-thickness epidermal necrosis
    - apoptotic keratinocytes

epidermotropism:
  name: Epidermotropism
  kind: invasive
  background: 0.0001
  wordings:
    - Pautrier
    - epidermotropic lymphocytes

epithelial-dysplasia:
  name: Epithelial dysplasia
  kind: invasive
  background: 0.001
  wordings:
    - "{high-grade|low-grade|squamous} dysplasia"
    - carcinoma in situ
    - intraepithelial neoplasia

epithelioid-tumor-cells:
  name: Epithelioid tumor cells
  kind: invasive
  background: 0.0005
  wordings:
    - "epithelioid {morphology|neoplasm|tumor}"
    - "epithelioid cells {nests|sheets|atypical|polygonal}"

etv6-ntrk3:
  name: ETV6-NTRK3 fusion
  kind: invasive
  background: 0.0001
  wordings:
    - ETV6 rearrangement
    - pan-TRK positive
    - ETV6
    - NTRK3

fascial-inflammation-histology:
  name: Inflamed thickened fascia on biopsy
  kind: invasive
  background: 0.0003
  wordings:
    - "fascia {eosinophils|lymphocytes|fibrosis}"

fascicular-pattern:
  name: Cells in intersecting fascicles
  kind: invasive
  background: 0.0005
  wordings:
    - "{interlacing|intersecting|sweeping} {fascicles|bundles}"
    - long fascicles
    - herringbone
    - "{cells|arranged} fascicles"
    - "fascicular {growth|arrangement|architecture}"
    - "{interwoven|interweaving} bundles"

fat-and-marrow:
  name: Fat mixed with hematopoietic tissue
  kind: invasive
  background: 0.0001
  wordings:
    - adipose tissue with hematopoietic elements
    - adipocytes with trilineage hematopoiesis

fat-muscle-vessel-histology:
  name: "Fat, smooth muscle and thick-walled vessels"
  kind: invasive
  background: 0.0001
  wordings:
    - dysmorphic vessels smooth muscle
    - perivascular epithelioid cells

fat-necrosis-histology:
  name: Fat necrosis on histology
  kind: invasive
  background: 0.0003
  wordings:
    - fat necrosis
    - lipophages

fetal-liver-histology:
  name: Fetal or embryonal liver cells
  kind: invasive
  background: 0.0001
  wordings:
    - "{fetal|embryonal} {hepatocytes|epithelial type}"

fibrin-ring-granulomas:
  name: Fibrin ring granulomas
  is_a: [granulomatous-inflammation]
  kind: invasive
  background: 0.0001
  wordings:
    - doughnut granulomas

fibro-osseous-histology:
  name: Curved woven bone in fibrous stroma
  kind: invasive
  background: 0.0001
  wordings:
    - "Chinese {letters|characters}"
    - fibro-osseous
    - curvilinear trabeculae
    - woven bone fibrous stroma
    - "irregular {trabeculae|bony trabeculae} fibrous"
    - cementum-like

fibroepithelial-lesion:
  name: Fibroepithelial lesion
  kind: invasive
  background: 0.0003
  wordings:
    - intracanalicular pattern
    - pericanalicular
    - biphasic stromal epithelial breast
    - fibroadenoma on biopsy

fibrolamellar-pattern:
  name: Lamellar fibrosis between large hepatocytes
  kind: invasive
  background: 0.0001
  wordings:
    - lamellar fibrous bands
    - DNAJB1-PRKACA

fibromuscular-lamina-propria:
  name: Fibromuscular obliteration of the lamina propria
  kind: invasive
  background: 0.0001
  wordings:
    - "fibromuscular {obliteration|hyperplasia} lamina propria"
    - thickened muscularis mucosae

foamy-histiocytes:
  name: Foamy histiocytes
  hpo: HP:0003651
  kind: invasive
  background: 0.0003
  wordings:
    - "{foamy|lipid-laden|xanthomatous} {histiocytes|macrophages}"
    - Touton
    - xanthogranulomatous inflammation
    - "{foam|xanthoma} cells {histology|biopsy|sheets|infiltrate}"

follicular-helper-markers:
  name: Follicular helper T-cell markers
  is_a: [lymphoid-markers]
  kind: invasive
  background: 0.0001
  wordings:
    - CXCL13
    - ICOS positive
    - expanded follicular dendritic meshworks

follicular-lymphoid-histology:
  name: Neoplastic lymphoid follicles
  is_a: [lymphoma-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - BCL2-positive follicles
    - back-to-back follicles
    - centrocytes
    - follicular lymphoma on biopsy

follicular-thyroid-cytology:
  name: Follicular thyroid neoplasm on cytology
  kind: invasive
  background: 0.0003
  wordings:
    - microfollicular
    - follicular neoplasm
    - Bethesda IV

ganglion-cells-in-tumor:
  name: Mature ganglion cells in a tumor
  kind: invasive
  background: 0.0001
  wordings:
    - scattered mature ganglion cells
    - Schwannian stroma
    - dysplastic ganglion cells

gastric-intestinal-metaplasia:
  name: Gastric intestinal metaplasia
  kind: invasive
  background: 0.001
  wordings:
    - "{antral|stomach} intestinal metaplasia"
    - enterochromaffin-like hyperplasia

gata3-positive:
  name: GATA3 positive
  kind: invasive
  background: 0.0005
  wordings:
    - GATA3
    - mammaglobin
    - GCDFP-15

germ-cell-histology:
  name: Malignant germ cells
  is_a: [malignant-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - seminoma
    - embryonal carcinoma
    - yolk sac tumor
    - dysgerminoma
    - germinoma
    - seminomatous
    - germ cell tumor on biopsy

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

ghost-cells:
  name: Ghost cells
  kind: invasive
  background: 0.0001
  wordings:
    - shadow cells
    - anucleate ghost

glial-tumor-histology:
  name: Infiltrating glial tumor cells
  kind: invasive
  background: 0.0001
  wordings:
    - "{astrocytic|oligodendroglial|glial} {cells|neoplasm|tumor}"
    - Rosenthal fibers
    - fried egg cells
    - chicken-wire vessels
    - "{fibrillary|glial} background"
    - gemistocytic
    - piloid cells
    - eosinophilic granular bodies
    - glioma on biopsy
    - astrocytoma on biopsy
    - oligodendroglioma on biopsy

glioneuronal-markers:
  name: Neuronal differentiation in a brain tumor
  kind: invasive
  background: 0.0001
  wordings:
    - NeuN positive
    - dysplastic neurons

glomerular-double-contours:
  name: Glomerular double contours
  is_a: [glomerular-lesion]
  kind: invasive
  background: 0.0003
  wordings:
    - "tram-track {glomerular|basement}"
    - double contours
    - lobular accentuation
    - subendothelial deposits

glomus-cells:
  name: Glomus cells
  kind: invasive
  background: 0.0001
  wordings:
    - uniform round cells around vessels
    - glomus bodies
    - "{round|uniform} cells surrounding {capillaries|vascular channels}"

glycogen-accumulation:
  name: Glycogen-laden cells
  kind: invasive
  background: 0.0001
  wordings:
    - "glycogen {accumulation|vacuoles|storage}"
    - subsarcolemmal glycogen
    - vacuolar myopathy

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

granular-papillary-iga:
  name: Granular IgA in dermal papillae
  kind: invasive
  background: 0.0001
  wordings:
    - "papillary {microabscesses|tip IgA}"

granular-tumor-cells:
  name: Tumor cells with granular cytoplasm
  kind: invasive
  background: 0.0001
  wordings:
    - "{abundant|eosinophilic} granular cytoplasm"
    - pustulo-ovoid bodies

granulomatous-inflammation:
  name: Granulomatous inflammation
  kind: invasive
  background: 0.002
  wordings:
    - "granulomas {biopsy|histology}"
    - "epithelioid {granulomas|histiocytes}"
    - "granulomatous {reaction|infiltrate|lesion|lymphadenitis|dermatitis|changes}"
    - "{well-formed|multiple|confluent} granulomas"
    - sarcoidosis on biopsy

h3k27m-mutation:
  name: H3 K27M mutation
  kind: invasive
  background: 0.0001
  wordings:
    - H3K27M
    - H3 K27-altered

h3k27me3-loss:
  name: Loss of H3K27me3
  kind: invasive
  background: 0.0001
  wordings:
    - H3K27me3

hallmark-cells:
  name: Hallmark cells
  is_a: [lymphoma-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - "{horseshoe|kidney}-shaped nuclei"
    - anaplastic large lymphoid

hamartomatous-polyps:
  name: Hamartomatous polyps
  hpo: HP:0004390
  kind: invasive
  background: 0.0001
  wordings:
    - arborizing smooth muscle
    - hamartomatous polyp

hemosiderin-laden-tissue:
  name: Hemosiderin in tissue
  kind: invasive
  background: 0.0005
  wordings:
    - "hemosiderin {deposits|deposition|pigment}"
    - siderophages
    - hemosiderin pigmented macrophages synovium

hepatocellular-histology:
  name: Neoplastic hepatocytes
  kind: invasive
  background: 0.0002
  wordings:
    - thickened hepatocyte plates
    - HepPar
    - arginase-1
    - glypican-3
    - hepatocellular carcinoma on biopsy

hepatoid-markers:
  name: Hepatocyte markers in a tumor
  kind: invasive
  background: 0.0002
  wordings:
    - "{glypican 3|HepPar|arginase} positive"
    - "hepatoid {differentiation|morphology}"

her2-positive:
  name: HER2 positive
  kind: invasive
  background: 0.0005
  wordings:
    - "HER2 {amplification|overexpression|3+}"

herringbone-pattern:
  name: Herringbone pattern
  is_a: [fascicular-pattern]
  kind: invasive
  background: 0.0001
  wordings:
    - "herringbone {arrangement|fascicles}"

heterotopic-pancreatic-tissue:
  name: Pancreatic tissue outside the pancreas
  kind: invasive
  background: 0.0001
  wordings:
    - "{heterotopic|ectopic} pancreatic tissue"
    - "pancreatic acini {submucosa|muscularis}"

hhv-8-positive:
  name: HHV-8 positive
  kind: invasive
  background: 0.0001
  wordings:
    - HHV8
    - human herpesvirus 8
    - LANA-1
    - HHV-8

high-fgf23:
  name: Elevated FGF23
  is_a: [renal-phosphate-wasting]
  kind: costly-test
  background: 0.0001
  wordings:
    - "{high|raised|increased} FGF23"
    - elevated fibroblast growth factor 23
    - elevated FGF-23

high-mitotic-activity:
  name: High mitotic activity
  kind: invasive
  background: 0.002
  wordings:
    - "{brisk|frequent|numerous|atypical} {mitoses|mitotic figures}"
    - "high mitotic {rate|index|count}"
    - "high {Ki-67|proliferation index}"
    - "abundant {mitoses|mitotic activity|mitotic figures}"
    - increased mitoses
    - increased mitotic figures
    - mitotically active
    - "high {proliferative|MIB-1} {index|activity}"
    - "Ki-67 {40|50|60|70|80|90}"

hobnail-endothelium:
  name: Plump epithelioid endothelial cells
  is_a: [vascular-proliferation]
  kind: invasive
  background: 0.0001
  wordings:
    - hobnail endothelial cells
    - histiocytoid endothelial cells

hormone-receptor-positive:
  name: Hormone receptor positive
  kind: invasive
  background: 0.0005
  wordings:
    - "{estrogen|progesterone} receptor positive"
    - ER/PR positive
    - "{ER|PR|PgR} positive immunohistochemistry"
    - hormone receptors expression

horn-cysts:
  name: Horn cysts
  kind: invasive
  background: 0.0003
  wordings:
    - pseudohorn cysts
    - horn pseudocysts

hydropic-villi:
  name: Swollen avascular villi on histology
  hpo: HP:0033043
  is_a: [chorionic-villi]
  kind: invasive
  background: 0.0001
  wordings:
    - "{hydropic|edematous|swollen} chorionic villi"
    - "trophoblastic {hyperplasia|proliferation}"
    - p57 absent
    - hydropic villi

hyperkeratosis-histology:
  name: Hyperkeratosis and acanthosis on biopsy
  kind: invasive
  background: 0.001
  wordings:
    - parakeratosis
    - papillomatosis
    - orthokeratosis
    - hyperkeratosis acanthosis
    - acanthotic epidermis
    - "{epidermal|pseudoepitheliomatous} hyperplasia"

igg4-plasma-cells:
  name: IgG4-positive plasma cells
  kind: invasive
  background: 0.0001
  wordings:
    - IgG4/IgG ratio
    - storiform fibrosis
    - obliterative phlebitis
    - IgG4-positive cells
    - "IgG4 {immunostaining|staining}"

inhibin-positive:
  name: Inhibin positive
  kind: invasive
  background: 0.0001
  wordings:
    - "inhibin {staining|immunostaining}"
    - alpha-inhibin

ini1-loss:
  name: Loss of INI1
  kind: invasive
  background: 0.0001
  wordings:
    - "{SMARCB1|BAF47} {loss|deficient|deletion}"
    - "INI-1 {loss|deficient}"
    - INI1 deficient

intercellular-igg:
  name: Intercellular IgG in the epidermis
  kind: invasive
  background: 0.0001
  wordings:
    - "{fishnet|chicken-wire|intercellular} {IgG|immunofluorescence}"

interface-dermatitis:
  name: Interface dermatitis
  kind: invasive
  background: 0.0003
  wordings:
    - "vacuolar {degeneration|interface}"
    - basal interface
    - lupus band

intracytoplasmic-lumina:
  name: Tumor cells with intracytoplasmic lumina
  kind: invasive
  background: 0.0001
  wordings:
    - intracytoplasmic vacuoles containing erythrocytes
    - myxohyaline stroma

intraductal-papillary-histology:
  name: Papillary fronds within a duct
  kind: invasive
  background: 0.0002
  wordings:
    - "intraductal papillary {lesion|proliferation}"

intraepithelial-lymphocytosis:
  name: Excess lymphocytes within gut epithelium
  kind: invasive
  background: 0.0003
  wordings:
    - increased intraepithelial lymphocytes
    - intraepithelial lymphocytosis

intranuclear-inclusions:
  name: Ubiquitin-positive nuclear inclusions
  kind: invasive
  background: 0.0001
  wordings:
    - "{p62|ubiquitin} positive intranuclear inclusions"
    - "intranuclear inclusions {sweat gland|skin biopsy}"

intravascular-lymphoid-cells:
  name: Large lymphoid cells within small vessels
  is_a: [lymphoma-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - "intravascular {large|atypical} {lymphoid|B} cells"
    - lymphoma cells vessel lumina

inverted-epithelium:
  name: Epithelium growing down into the stroma
  kind: invasive
  background: 0.0001
  wordings:
    - "{endophytic|inverted} growth {epithelium|pattern}"
    - "epithelium {invaginating|inverting|invagination} stroma"
    - Schneiderian epithelium

keratin-filled-cyst:
  name: Keratin filled cyst
  kind: invasive
  background: 0.0005
  wordings:
    - "{laminated|lamellated} keratin"
    - cyst lined stratified squamous epithelium
    - cyst keratinizing squamous lining
    - anucleate squames
    - keratin flakes

koilocytes:
  name: Koilocytes
  kind: invasive
  background: 0.0005
  wordings:
    - koilocytosis
    - koilocytic

langerhans-cells:
  name: Langerhans cell infiltrate
  kind: invasive
  background: 0.0001
  wordings:
    - CD1a
    - langerin
    - CD207
    - Birbeck granules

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
    - "diffuse {infiltrate|proliferation} large {cells|lymphocytes}"
    - "{medium to large|large} atypical lymphocytes"
    - "double {hit|expressor}"
    - large B-cell lymphoma on biopsy

leaf-like-stroma:
  name: Leaf-like stromal fronds
  kind: invasive
  background: 0.0001
  wordings:
    - "leaf-like {pattern|architecture|projections}"
    - "stromal {overgrowth|hypercellularity}"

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

light-chain-amyloid:
  name: Amyloid of light chain type
  is_a: [amyloid-deposits]
  kind: invasive
  background: 0.0001
  wordings:
    - "{lambda|kappa} amyloid"

linear-basement-membrane-deposits:
  name: Linear deposits at the dermoepidermal junction
  kind: invasive
  background: 0.0001
  wordings:
    - "linear {IgG|C3} {dermoepidermal|basement membrane zone}"
    - salt-split skin

lipoblasts:
  name: Lipoblasts
  kind: invasive
  background: 0.0001
  wordings:
    - "atypical {adipocytes|stromal cells fat}"
    - "{dedifferentiated|myxoid} lipomatous"

lobular-capillary-proliferation:
  name: Lobular capillary proliferation
  is_a: [vascular-proliferation]
  kind: invasive
  background: 0.0002
  wordings:
    - lobules capillaries
    - lobular capillary

lobular-panniculitis:
  name: Lobular panniculitis on biopsy
  kind: invasive
  background: 0.0002
  wordings:
    - lobular inflammation of subcutaneous fat
    - lobular panniculitis

local-invasion:
  name: Mass invading adjacent structures
  kind: costly-test
  background: 0.002
  wordings:
    - "{invading|infiltrating|invasion} {adjacent|surrounding} {structures|organs|tissues}"
    - vascular encasement
    - locally advanced
    - "{mass|tumor} {invading|encasing|engulfing}"
    - "{invading|invasion|infiltrating} {muscle|chest wall|pericardium|diaphragm|serosa|skull base|adjacent bone}"
    - loss of fat planes
    - "{extracapsular|extraprostatic} extension"
    - myometrial invasion

loose-cartilage-bodies:
  name: Multiple loose bodies in a joint
  kind: costly-test
  background: 0.0001
  wordings:
    - numerous calcified loose bodies
    - cartilaginous nodules in synovium

lymphoepithelial-lesions:
  name: Lymphoepithelial lesions
  kind: invasive
  background: 0.0001
  wordings:
    - "{marginal zone|centrocyte-like} cells"
    - "monocytoid {B cells|lymphocytes}"

lymphoid-markers:
  name: Lymphoid markers on immunostaining
  kind: invasive
  background: 0.002
  wordings:
    - "{CD45|LCA} positive"
    - leukocyte common antigen
    - CD43

lymphovascular-invasion:
  name: Lymphovascular invasion
  kind: invasive
  background: 0.001
  wordings:
    - "{vascular|capsular|lymphatic} invasion"
    - angioinvasion

malignant-histology:
  name: Malignant cells on biopsy
  kind: invasive
  background: 0.01
  wordings:
    - "{biopsy|cytology|histology|pathology} {malignant|malignancy}"
    - "malignant {cells|neoplasm}"
    - "{FNAC|FNA|aspirate|frozen section} {malignant|malignancy}"
    - "malignant tumor {histology|biopsy|pathology}"
    - "poorly differentiated {tumor|malignant}"
    - malignancy on biopsy
    - cancer on biopsy

malignant-osteoid:
  name: Malignant osteoid
  is_a: [malignant-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - "osteoid {production|matrix|formation} {malignant|atypical|tumor}"
    - lace-like osteoid
    - osteosarcoma on biopsy

malignant-trophoblast:
  name: Malignant trophoblast
  is_a: [malignant-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - syncytiotrophoblast cytotrophoblast
    - atypical trophoblastic cells
    - "syncytiotrophoblastic {cytotrophoblastic|cytotrophoblasts}"
    - syncytiotrophoblasts cytotrophoblastic
    - "{biphasic|atypical|malignant} trophoblastic proliferation"

map-like-glutamine-synthetase:
  name: Map like glutamine synthetase
  is_a: [benign-hepatocyte-proliferation]
  kind: invasive
  background: 0.0001
  wordings:
    - geographic glutamine synthetase
    - hepatocyte nodules fibrous septa ductular

masson-bodies:
  name: Intra-alveolar fibroblastic plugs
  kind: invasive
  background: 0.0003
  wordings:
    - Masson bodies
    - "{granulation tissue|fibroblastic} plugs"
    - organizing pneumonia on biopsy

mature-adipocytes:
  name: Mature adipocytes
  kind: invasive
  background: 0.0005
  wordings:
    - "mature {adipose tissue|fat cells|fat}"
    - "{lobules|sheets} adipocytes"
    - univacuolated adipocytes
    - lipoma on biopsy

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
    - MelanA
    - MART1
    - MITF
    - tyrosinase positive

meningothelial-whorls:
  name: Meningothelial whorls
  kind: invasive
  background: 0.0001
  wordings:
    - meningothelial
    - whorls psammoma
    - whorled syncytial cells
    - meningioma on biopsy

mesothelial-tumor-histology:
  name: Malignant mesothelial cells
  is_a: [malignant-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - "atypical mesothelial {cells|proliferation}"
    - BAP1 loss
    - mesothelioma on biopsy

metastatic-carcinoma-histology:
  name: Metastatic carcinoma on biopsy
  is_a: [carcinoma-histology]
  kind: invasive
  background: 0.001
  wordings:
    - "{biopsy|cytology|histology} metastatic {carcinoma|adenocarcinoma}"
    - "{FNAC|FNA|node} metastatic {carcinoma|adenocarcinoma}"

michaelis-gutmann-bodies:
  name: Michaelis-Gutmann bodies
  kind: invasive
  background: 0.0001
  wordings:
    - "von Hansemann {cells|histiocytes}"
    - targetoid calcospherites

microcystic-pancreas:
  name: Microcystic pancreatic mass
  kind: costly-test
  background: 0.0001
  wordings:
    - honeycomb pancreatic lesion
    - pancreatic lesion with central scar

microvesicular-steatosis:
  name: Microvesicular steatosis
  hpo: HP:0001414
  kind: invasive
  background: 0.0001
  wordings:
    - microvesicular fat

molluscum-bodies:
  name: Molluscum bodies
  kind: invasive
  background: 0.0001
  wordings:
    - Henderson-Patterson

muc4-positive:
  name: MUC4 expression
  kind: invasive
  background: 0.0001
  wordings:
    - "MUC4 {positive|immunoreactivity}"
    - FUS-CREB3L2
    - MUC4

mucinous-epithelium:
  name: Mucinous neoplastic epithelium
  kind: invasive
  background: 0.0003
  wordings:
    - "{extracellular|acellular} mucin"
    - "mucin {pools|lakes}"
    - "mucin-producing {columnar|epithelium}"
    - "mucinous {epithelial|columnar} {lining|cells}"
    - "{mucin-secreting|mucin-filled|mucin-containing} cells"
    - "{intracytoplasmic|intracellular} mucin"
    - mucicarmine positive cells

mucous-and-epidermoid-cells:
  name: Mucous and epidermoid cells
  kind: invasive
  background: 0.0001
  wordings:
    - mucous intermediate cells
    - mucocytes
    - epidermoid cells mucin
    - mucoepidermoid carcinoma on biopsy

multinucleated-giant-cells:
  name: Multinucleated giant cells
  kind: invasive
  background: 0.001
  wordings:
    - foreign body giant cells
    - giant cell reaction

myeloid-blasts-in-tissue:
  name: Immature myeloid cells in a mass
  kind: invasive
  background: 0.0001
  wordings:
    - "{sheets|infiltrate} immature myeloid cells"
    - chloroma
    - lysozyme positive

myoepithelial-markers:
  name: Myoepithelial cells or markers
  kind: invasive
  background: 0.0003
  wordings:
    - calponin positive
    - myoepithelial differentiation
    - plasmacytoid myoepithelial cells

myofibroblastic-proliferation:
  name: Myofibroblastic proliferation
  is_a: [spindle-cells]
  kind: invasive
  background: 0.0001
  wordings:
    - myofibroblasts
    - myofibroblastic
    - fibroblasts collagenous stroma

myogenin-positive:
  name: Myogenin positive
  kind: invasive
  background: 0.0001
  wordings:
    - myogenin
    - MyoD1

myxoid-stroma:
  name: Myxoid stroma
  kind: invasive
  background: 0.0005
  wordings:
    - "myxoid {matrix|background}"
    - fibromyxoid stroma
    - "myxoid {change|areas|degeneration}"

necrotizing-granulomas:
  name: Necrotizing granulomas
  is_a: [granulomatous-inflammation]
  kind: invasive
  background: 0.0003
  wordings:
    - "necrotizing epithelioid {granulomas|granulomatous inflammation}"
    - necrotizing granulomatous inflammation

necrotizing-lymphadenitis-histology:
  name: Paracortical necrosis with karyorrhexis
  kind: invasive
  background: 0.0001
  wordings:
    - karyorrhectic debris
    - crescentic histiocytes
    - paracortical necrosis

necrotizing-myopathy-histology:
  name: Muscle fiber necrosis with little inflammation
  kind: invasive
  background: 0.0003
  wordings:
    - myofiber necrosis
    - necrotic regenerating fibers

neuroendocrine-markers:
  name: Chromogranin or INSM1 positive
  is_a: [neuroendocrine-tumor]
  kind: invasive
  background: 0.0001
  wordings:
    - "chromogranin {positive|staining|immunoreactive}"
    - INSM1
    - synaptophysin
    - "{Syn|CgA} positive"
    - "neuroendocrine {differentiation|markers}"

neutrophilic-dermal-infiltrate:
  name: Neutrophilic dermal infiltrate
  kind: invasive
  background: 0.0003
  wordings:
    - dense neutrophilic infiltrate
    - neutrophilic dermatosis
    - papillary dermal edema

nevus-cell-nests:
  name: Nevus cell nests
  kind: invasive
  background: 0.0005
  wordings:
    - nevus cells
    - nests melanocytes maturation

nodal-metastases:
  name: Lymph node metastases
  kind: invasive
  background: 0.001
  wordings:
    - metastatic lymph nodes
    - "nodal {metastasis|involvement}"
    - positive sentinel node
    - "{lymph nodes|nodes} {positive|involved} {tumor|carcinoma|malignancy}"
    - "metastatic {lymphadenopathy|adenopathy}"
    - extranodal extension

nuclear-beta-catenin:
  name: Nuclear beta catenin
  kind: invasive
  background: 0.0001
  wordings:
    - "{beta|β}-catenin"
    - CTNNB1

nuclear-pleomorphism:
  name: Nuclear pleomorphism
  kind: invasive
  background: 0.002
  wordings:
    - "{pleomorphic|bizarre|anaplastic} {cells|nuclei}"
    - "marked {atypia|pleomorphism}"
    - hyperchromatic nuclei
    - "{cellular|cytologic|nuclear|severe|significant} atypia"
    - cellular pleomorphism
    - high nuclear-cytoplasmic ratio
    - high N/C ratio
    - anaplasia
    - prominent nucleoli vesicular
    - anisonucleosis
    - "{biopsy|histology|cytology} atypia"

nut-positive:
  name: NUT expression or rearrangement
  kind: invasive
  background: 0.0001
  wordings:
    - "NUTM1 {fusion|rearrangement}"
    - BRD4-NUT
    - abrupt keratinization
    - NUTM1
    - "NUT {immunostain|immunohistochemistry}"

occult-primary:
  name: Primary tumor that eludes the workup
  kind: costly-test
  background: 0.0002
  wordings:
    - "{unknown|occult|unidentified} primary"

odontogenic-epithelium:
  name: Odontogenic epithelium on biopsy
  kind: invasive
  background: 0.0002
  wordings:
    - "odontogenic epithelial {rests|cells}"
    - odontogenic epithelial lining

oncocytic-cells:
  name: Oncocytic cells
  kind: invasive
  background: 0.0002
  wordings:
    - oncocytes
    - "oncocytic {neoplasm|tumor|cytoplasm}"

oncocytic-lymphoid-histology:
  name: Oncocytic epithelium with lymphoid stroma
  is_a: [oncocytic-cells]
  kind: invasive
  background: 0.0001
  wordings:
    - "{bilayered|double layer} oncocytic"
    - oncocytes lymphocytes

onion-bulb-nerves:
  name: Onion bulbs on nerve biopsy
  kind: invasive
  background: 0.0001
  wordings:
    - onion bulb

organoid-nests:
  name: Uniform cells in organoid nests
  is_a: [neuroendocrine-tumor]
  kind: invasive
  background: 0.0001
  wordings:
    - "{organoid|insular|trabecular} {pattern|nests} uniform"
    - stippled chromatin
    - well-differentiated neuroendocrine

osteoclast-like-giant-cells:
  name: Osteoclast like giant cells
  is_a: [multinucleated-giant-cells]
  kind: invasive
  background: 0.0002
  wordings:
    - osteoclastic giant cells
    - giant cells mononuclear stromal

osteoid-nidus-histology:
  name: Woven bone rimmed by osteoblasts
  kind: invasive
  background: 0.0001
  wordings:
    - osteoblastic rimming
    - interlacing osteoid trabeculae

ovarian-thyroid-tissue:
  name: Thyroid tissue in the ovary
  kind: invasive
  background: 0.0001
  wordings:
    - ovarian thyroid follicles
    - ovarian colloid-filled follicles

ovarian-type-stroma:
  name: Ovarian type stroma
  kind: invasive
  background: 0.0001
  wordings:
    - ovarian-like stroma

p16-positive:
  name: p16 positive
  kind: invasive
  background: 0.0005
  wordings:
    - p16

p40-p63-positive:
  name: p40 or p63 positive
  kind: invasive
  background: 0.0005
  wordings:
    - "{p40|p63} {positive|expression|staining}"
    - CK5/6
    - p40
    - p63

paget-cells:
  name: Paget cells
  kind: invasive
  background: 0.0001
  wordings:
    - "pagetoid {cells|spread}"
    - large pale cells epidermis

palisading-granulomas:
  name: Palisading granulomas
  is_a: [granulomatous-inflammation]
  kind: invasive
  background: 0.0003
  wordings:
    - necrobiosis
    - necrobiotic collagen
    - palisaded histiocytes

papillary-architecture:
  name: Papillary architecture on histology
  kind: invasive
  background: 0.0006
  wordings:
    - "papillary {growth pattern|fronds histology|configuration}"
    - micropapillary
    - fibrovascular cores

papillary-endothelium:
  name: Papillae lined by endothelium within a vessel
  kind: invasive
  background: 0.0001
  wordings:
    - papillary endothelial proliferation
    - papillae lined by endothelial cells
    - papillae organizing thrombus

papillary-fronds-valve:
  name: Frond-like mobile valve mass
  kind: costly-test
  background: 0.0001
  wordings:
    - sea anemone appearance
    - avascular papillary fronds
    - pedunculated mass on the valve

parakeratinized-cyst-lining:
  name: Parakeratinized cyst lining
  kind: invasive
  background: 0.0001
  wordings:
    - corrugated parakeratin
    - parakeratinized epithelium palisaded

pax8-positive:
  name: PAX8 positive
  kind: invasive
  background: 0.0005
  wordings:
    - PAX8
    - PAX-8

peribulbar-lymphocytes:
  name: Peribulbar lymphocytes
  kind: invasive
  background: 0.0001
  wordings:
    - swarm of bees
    - peribulbar infiltrate

perifascicular-atrophy:
  name: Atrophic perifascicular fibers
  is_a: [myositis-biopsy]
  kind: invasive
  background: 0.0001
  wordings:
    - "perifascicular {necrosis|MxA}"
    - perifascicular atrophy

perineural-invasion:
  name: Perineural invasion
  kind: invasive
  background: 0.0003
  wordings:
    - "perineural {spread|infiltration}"

perinuclear-dot-ck20:
  name: Perinuclear dot-like CK20
  is_a: [ck20-positive]
  kind: invasive
  background: 0.0001
  wordings:
    - "{perinuclear|paranuclear} dot"
    - Merkel cell polyomavirus

perivascular-pseudorosettes:
  name: Perivascular pseudorosettes
  hpo: HP:0031929
  is_a: [rosettes]
  kind: invasive
  background: 0.0001
  wordings:
    - ependymal rosettes
    - dot-like EMA

physaliphorous-cells:
  name: Physaliphorous cells
  kind: invasive
  background: 0.0001
  wordings:
    - physaliferous
    - bubbly cytoplasm
    - brachyury

pituitary-adenoma-histology:
  name: Adenohypophyseal tumor cells
  kind: invasive
  background: 0.0001
  wordings:
    - "{gonadotroph|null cell|chromophobe} adenoma"
    - SF-1 positive

plasma-cell-sheets:
  name: Sheets of plasma cells in a mass
  kind: invasive
  background: 0.0001
  wordings:
    - neoplastic plasma cells
    - plasmablasts
    - "{monoclonal|monotypic|atypical} plasma cells {mass|tumor|tissue|lesion}"
    - sheets plasma cells tumor
    - sheets plasma cells tissue
    - sheets plasma cells lesion
    - plasmacytoid cells
    - Russell bodies

poorly-formed-granulomas:
  name: Poorly formed granulomas
  is_a: [granulomatous-inflammation]
  kind: invasive
  background: 0.0003
  wordings:
    - "{loose|loosely formed} granulomas"
    - bronchiolocentric inflammation

poroid-cells:
  name: Poroid cells with ductal differentiation
  kind: invasive
  background: 0.0001
  wordings:
    - "poroid {cells|neoplasm}"
    - eccrine ductal differentiation

psammoma-bodies:
  name: Psammoma bodies
  kind: invasive
  background: 0.0002
  wordings:
    - psammomatous calcifications

pseudopalisading-necrosis:
  name: Pseudopalisading necrosis
  is_a: [tumor-necrosis]
  kind: invasive
  background: 0.0001
  wordings:
    - palisading necrosis
    - "{microvascular|glomeruloid} proliferation"
    - glioblastoma on biopsy

pseudopapillary-pattern:
  name: Pseudopapillary pattern
  kind: invasive
  background: 0.0001
  wordings:
    - pseudopapillae
    - "pseudopapillary {structures|architecture}"

psoriasiform-hyperplasia:
  name: Psoriasiform hyperplasia
  kind: invasive
  background: 0.0003
  wordings:
    - Munro microabscesses
    - regular acanthosis
    - elongated rete ridges
    - Kogoj

pulmonary-arteriolar-tumor:
  name: Tumor cells in small pulmonary arteries
  kind: invasive
  background: 0.0001
  wordings:
    - "tumor {emboli|cells} pulmonary arterioles"
    - fibrocellular intimal proliferation

ragged-red-fibers:
  name: Ragged red fibers
  hpo: HP:0003200
  kind: invasive
  background: 0.0001
  wordings:
    - "ragged {red|blue}"
    - COX-negative fibers

reactive-lymphoid-hyperplasia:
  name: Reactive lymphoid hyperplasia
  hpo: HP:0002729
  kind: invasive
  background: 0.001
  wordings:
    - "{follicular|reactive} hyperplasia"
    - reactive lymph node
    - "reactive {lymphadenitis|lymphoid|germinal centers}"
    - "{paracortical|lymphoid} hyperplasia"
    - sinus histiocytosis
    - lymphoid follicles germinal centers

reinke-crystals:
  name: Reinke crystals
  kind: invasive
  background: 0.0001
  wordings:
    - Reinke crystalloids
    - crystals of Reinke

rhabdoid-cells:
  name: Rhabdoid tumor cells
  kind: invasive
  background: 0.0002
  wordings:
    - "rhabdoid {morphology|features|inclusions}"

rhabdomyoblasts:
  name: Rhabdomyoblasts
  kind: invasive
  background: 0.0001
  wordings:
    - strap cells
    - cross-striations
    - cambium layer

rimmed-vacuoles:
  name: Muscle fibers with rimmed vacuoles
  hpo: HP:0003805
  is_a: [myositis-biopsy]
  kind: invasive
  background: 0.0001
  wordings:
    - p62 inclusions
    - tubulofilamentous inclusions
    - rimmed vacuoles

rosettes:
  name: Rosettes on histology
  kind: invasive
  background: 0.0003
  wordings:
    - Homer Wright
    - Flexner-Wintersteiner
    - neuroblasts
    - neuropil

s100-positive:
  name: S100 positive
  kind: invasive
  background: 0.0005
  wordings:
    - S100
    - SOX10

sarcomatoid-component:
  name: Sarcomatoid component in a carcinoma
  is_a: [malignant-histology]
  kind: invasive
  background: 0.0002
  wordings:
    - "sarcomatoid {differentiation|features|change}"
    - carcinomatous and sarcomatous components
    - heterologous elements

schiller-duval-bodies:
  name: Schiller-Duval bodies
  is_a: [germ-cell-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - endodermal sinus pattern
    - reticular microcystic pattern

sclerosing-pneumocytes:
  name: Surface cuboidal and round stromal cells
  kind: invasive
  background: 0.0001
  wordings:
    - papillary sclerotic solid hemorrhagic patterns
    - round cells and surface cells

sebaceous-differentiation:
  name: Sebaceous differentiation
  kind: invasive
  background: 0.0001
  wordings:
    - atypical sebocytes
    - adipophilin positive

sarcoma-histology:
  name: Malignant mesenchymal tumor on histology
  is_a: [malignant-histology]
  kind: invasive
  background: 0.0003
  wordings:
    - "{spindle cell|high-grade|low-grade|undifferentiated|round cell} sarcoma"
    - "malignant {mesenchymal|spindle cell}"
    - atypical spindle cells
    - FNCLCC
    - "sarcomatous {component|stroma}"
    - sarcoma on biopsy
    - leiomyosarcoma on biopsy
    - liposarcoma on biopsy
    - angiosarcoma on biopsy

segmental-glomerulosclerosis:
  name: Segmental sclerosis of glomeruli
  is_a: [glomerular-lesion]
  kind: invasive
  background: 0.0003
  wordings:
    - "segmental {sclerosis|hyalinosis}"
    - collapsing glomerulopathy
    - glomerular tip lesion

serous-carcinoma-histology:
  name: Serous carcinoma on histology
  is_a: [adenocarcinoma-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - "{high-grade|papillary} serous"
    - serous adenocarcinoma

sertoli-leydig-cells:
  name: Sertoli or Leydig tumor cells
  kind: invasive
  background: 0.0001
  wordings:
    - Sertoli cell tubules
    - clusters of Leydig cells

signet-ring-cells:
  name: Signet ring cells
  kind: invasive
  background: 0.0003
  wordings:
    - "signet ring {morphology|features}"
    - poorly cohesive cells

sinusoidal-obstruction:
  name: Sinusoidal obstruction
  kind: invasive
  background: 0.0001
  wordings:
    - "{obliterated|occluded} {central veins|hepatic venules}"
    - sinusoidal fibrosis

slit-like-vascular-spaces:
  name: Slit like vascular spaces
  is_a: [vascular-proliferation]
  kind: invasive
  background: 0.0001
  wordings:
    - "slit-like {vessels|spaces}"
    - promontory sign

sma-positive:
  name: Smooth muscle actin positive
  kind: invasive
  background: 0.0005
  wordings:
    - smooth muscle actin
    - SMA positive
    - caldesmon
    - calponin
    - "{α-SMA|alpha-SMA|HHF35}"
    - muscle-specific actin
    - actin positive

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
    - small cell carcinoma on biopsy

small-round-blue-cells:
  name: Small round blue cells
  is_a: [malignant-histology]
  kind: invasive
  background: 0.0003
  wordings:
    - "small round {blue |}cell tumor"
    - "small {round|blue} cells"
    - primitive round cells
    - "round cell {morphology|tumor}"
    - "{monotonous|uniform|undifferentiated} small round"
    - round cells scant cytoplasm

smarca4-loss:
  name: Loss of SMARCA4
  kind: invasive
  background: 0.0001
  wordings:
    - "loss of {BRG1|SMARCA4}"
    - "{BRG1|SMARCA4} negative"
    - SMARCA4 mutation

smooth-muscle-tumor-histology:
  name: Smooth muscle tumor cells
  is_a: [spindle-cells]
  kind: invasive
  background: 0.0003
  wordings:
    - "{cigar-shaped|blunt-ended} nuclei"
    - "smooth muscle {bundles|differentiation}"
    - "{whorled|interlacing|fascicles} smooth muscle"
    - smooth muscle cell proliferation
    - leiomyoma on biopsy

spindle-cells:
  name: Spindle cell tumor on histology
  kind: invasive
  background: 0.001
  wordings:
    - "spindle{-shaped|} cells"
    - "spindle cell {proliferation|neoplasm}"
    - spindled cells
    - "spindle cell {lesion|morphology}"
    - fusiform cells
    - "spindled {morphology|nuclei}"

spongiform-change:
  name: Spongiform change
  kind: invasive
  background: 0.0001
  wordings:
    - "spongiform {degeneration|vacuolation}"
    - prion protein deposits

spongiosis:
  name: Spongiosis
  kind: invasive
  background: 0.001
  wordings:
    - spongiotic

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
    - "{well|moderately|poorly} differentiated squamous"
    - individual cell keratinization
    - "squamous {pearls|eddies}"

staghorn-vessels:
  name: Staghorn vessels
  kind: invasive
  background: 0.0001
  wordings:
    - "{hemangiopericytoma-like|branching staghorn} vessels"
    - "patternless {pattern|architecture}"

starry-sky-histology:
  name: Starry-sky lymphoid pattern
  is_a: [lymphoma-histology]
  kind: invasive
  background: 0.0001
  wordings:
    - "Ki-67 nearly 100%"
    - starry sky

stat6-positive:
  name: STAT6 positive
  kind: invasive
  background: 0.0001
  wordings:
    - STAT6
    - NAB2

stellate-cells:
  name: Stellate cells in a loose stroma
  kind: invasive
  background: 0.0003
  wordings:
    - stellate shaped cells
    - "stellate {fibroblasts|spindle cells}"

storiform-pattern:
  name: Storiform pattern
  kind: invasive
  background: 0.0003
  wordings:
    - storiform
    - cartwheel pattern

subcorneal-pustules:
  name: Subcorneal pustules
  kind: invasive
  background: 0.0001
  wordings:
    - "{spongiform|intraepidermal} pustules"
    - "subcorneal {split|cleft|blister}"

subepidermal-blister:
  name: Subepidermal blister
  kind: invasive
  background: 0.0003
  wordings:
    - "subepidermal {bulla|cleft|split|separation}"

subepithelial-collagen-band:
  name: Subepithelial collagen band
  kind: invasive
  background: 0.0003
  wordings:
    - "thickened collagen {band|layer|table}"

suppurative-granulomas:
  name: Suppurative granulomas
  is_a: [granulomatous-inflammation]
  kind: invasive
  background: 0.0003
  wordings:
    - "stellate {microabscesses|abscesses|necrosis}"
    - pyogranulomatous

teratoma-histology:
  name: Tissues of several germ layers
  kind: invasive
  background: 0.0002
  wordings:
    - three germ layers
    - "{hair|teeth} sebaceous material"
    - immature neuroepithelium
    - "{ectodermal|ectoderm} {mesodermal|mesoderm}"
    - "{cyst|tumor|mass} {skin appendages|hair follicles sebaceous}"
    - "mature {glial|neural} tissue"
    - "{cyst|mass} containing {hair|teeth}"

tfe3-positive:
  name: TFE3 expression or rearrangement
  kind: invasive
  background: 0.0001
  wordings:
    - "TFE3 {positive|fusion|nuclear staining}"
    - ASPSCR1-TFE3
    - TFE3

thrombotic-microangiopathy-histology:
  name: Microvascular thrombi on biopsy
  kind: invasive
  background: 0.0001
  wordings:
    - "{fibrin|platelet|hyaline} {microthrombi|thrombi} {glomerular|capillaries|arterioles}"
    - mesangiolysis

thymic-epithelial-histology:
  name: Thymic epithelial cells with thymocytes
  kind: invasive
  background: 0.0001
  wordings:
    - "immature {thymocytes|T lymphocytes}"
    - Masaoka
    - Hassall corpuscles

tissue-eosinophilia:
  name: Tissue eosinophilia
  kind: invasive
  background: 0.0005
  wordings:
    - "eosinophilic {infiltrate|infiltration}"
    - eosinophils per high-power field
    - eosinophilic microabscesses
    - flame figures
    - "{numerous|abundant|dense} eosinophils {biopsy|infiltrate|dermis|lamina propria|histology}"
    - eosinophil-rich

tle1-positive:
  name: TLE1 positive
  kind: invasive
  background: 0.0001
  wordings:
    - TLE1

tooth-like-mass:
  name: Tooth-like radiopaque mass
  kind: routine-test
  background: 0.0001
  wordings:
    - denticles
    - radiopaque mass with radiolucent rim

touton-cells:
  name: Touton giant cells
  kind: invasive
  background: 0.0001
  wordings:
    - Touton cells
    - Touton-type

transepidermal-elimination:
  name: Transepidermal elimination
  kind: invasive
  background: 0.0001
  wordings:
    - "transepidermal {extrusion|elimination} {collagen|elastic}"
    - cup shaped invagination

transthyretin-amyloid:
  name: Amyloid of transthyretin type
  is_a: [amyloid-deposits]
  kind: invasive
  background: 0.0001
  wordings:
    - "{ATTR|TTR} amyloid"

triphasic-renal-histology:
  name: "Blastemal, epithelial and stromal cells"
  kind: invasive
  background: 0.0001
  wordings:
    - blastema
    - blastemal
    - "abortive {glomeruli|tubules}"

ttf-1-positive:
  name: TTF-1 positive
  kind: invasive
  background: 0.0005
  wordings:
    - TTF-1
    - TTF1
    - napsin

tumor-necrosis:
  name: Tumor necrosis
  kind: invasive
  background: 0.002
  wordings:
    - "{central|coagulative} necrosis"
    - "necrotic {mass|tumor}"
    - "{necrotic|necrosis} {areas|foci|center} {mass|tumor}"
    - "{intratumoral|tumoral} necrosis"
    - areas hemorrhage and necrosis

undifferentiated-carcinoma-histology:
  name: Undifferentiated carcinoma on biopsy
  is_a: [carcinoma-histology]
  kind: invasive
  background: 0.0003
  wordings:
    - "{poorly differentiated|nonkeratinizing|anaplastic|sarcomatoid} carcinoma"
    - lymphoepithelioma

uniform-interstitial-inflammation:
  name: Temporally uniform interstitial lung inflammation
  kind: invasive
  background: 0.0003
  wordings:
    - "temporally {uniform|homogeneous}"
    - NSIP pattern

unpaired-liver-arteries:
  name: Benign hepatocytes with unpaired arteries
  is_a: [benign-hepatocyte-proliferation]
  kind: invasive
  background: 0.0001
  wordings:
    - hepatocytes unpaired arteries
    - "{absent|lacking} portal tracts"
    - "{LFABP|L-FABP} loss"

urothelial-carcinoma-histology:
  name: Malignant urothelium on biopsy
  is_a: [carcinoma-histology]
  kind: invasive
  background: 0.0003
  wordings:
    - "{papillary|high-grade|invasive} urothelial"
    - uroplakin
    - urothelial carcinoma on biopsy
    - transitional cell carcinoma on biopsy

vacuolated-stromal-cells:
  name: Vacuolated stromal cells among capillaries
  kind: invasive
  background: 0.0001
  wordings:
    - "{foamy|lipid-laden|vacuolated} stromal cells"

vascular-proliferation:
  name: Proliferation of blood or lymph vessels on histology
  kind: invasive
  background: 0.0005
  wordings:
    - "{dilated|ectatic|thin-walled|proliferating|capillary-sized} {vascular channels|vascular spaces|lymphatic channels|lymphatic spaces}"
    - "{channels|spaces|vessels} lined endothelial"
    - "{capillary|vascular|endothelial} proliferation"
    - "proliferating {capillaries|blood vessels}"
    - "hobnail {endothelial|cells}"
    - "dilated blood vessels {lined|dermis}"

vimentin-positive:
  name: Vimentin positive
  kind: invasive
  background: 0.001
  wordings:
    - vimentin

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

wt1-positive:
  name: WT1 positive
  kind: invasive
  background: 0.0002
  wordings:
    - WT-1 positive

zebra-bodies:
  name: Zebra bodies
  hpo: HP:0031361
  kind: invasive
  background: 0.0001
  wordings:
    - myelin figures
    - lamellar inclusions podocytes

zellballen:
  name: Nested chief cell pattern
  kind: invasive
  background: 0.0001
  wordings:
    - nests chief cells
    - sustentacular cells
    - zellballen

zymogen-granules:
  name: Acinar cells with zymogen granules
  kind: invasive
  background: 0.0001
  wordings:
    - serous acinar differentiation
    - zymogen granules
