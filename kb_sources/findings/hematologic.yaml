# yaml-language-server: $schema=../schema/findings.json

abdominal-lymphadenopathy:
  name: Abdominal lymphadenopathy
  is_a: [lymphadenopathy]
  kind: costly-test
  background: 0.002
  wordings:
    - "enlarged {retroperitoneal|para-aortic} nodes"
    - "{retroperitoneal|para-aortic|periportal|pelvic|iliac} {lymphadenopathy|adenopathy}"
    - mesenteric adenopathy
    - "{retroperitoneal|para-aortic|mesenteric} nodes"
    - "{peripancreatic|perigastric|porta hepatis|celiac|aortocaval|intra-abdominal} {lymph nodes|lymphadenopathy}"

abnormal-free-light-chains:
  name: Abnormal serum free light chain ratio
  kind: routine-test
  background: 0.001
  wordings:
    - "{elevated|abnormal|skewed} {kappa|lambda} {ratio|light chains}"
    - abnormal FLC ratio

abnormal-promyelocytes:
  name: Leukemic promyelocytes
  is_a: [myeloblasts]
  kind: routine-test
  background: 0.0001
  wordings:
    - bundles Auer rods
    - abnormal promyelocytes
    - hypergranular promyelocytes

absent-erythroid-precursors:
  name: Absent erythroid precursors
  hpo: HP:0012133
  kind: invasive
  background: 0.0001
  wordings:
    - "erythroid {hypoplasia|aplasia}"
    - erythroblastopenia
    - "{paucity|reduced} erythroid precursors"

absent-marrow-iron:
  name: Absent marrow iron
  kind: invasive
  background: {rate: 0.0006315436840271545, basis: derived}
  wordings:
    - absent {stainable iron|iron stores}
    - depleted iron stores

absent-platelet-aggregation:
  name: Absent platelet aggregation
  kind: routine-test
  background: 0.0001
  wordings:
    - "{impaired|reduced|absent} aggregation {ADP|collagen|epinephrine}"
    - "{absent|reduced} {GPIIb|CD41|CD61}"
    - ITGA2B
    - ITGB3

activated-protein-c-resistance:
  name: Activated protein c resistance
  hpo: HP:0012175
  kind: routine-test
  background: 0.001
  wordings:
    - APC resistance
    - "{Leiden|F5} {mutation|heterozygous|homozygous}"
    - R506Q
    - G1691A

alcohol-induced-node-pain:
  name: Lymph node pain after alcohol
  kind: symptom
  background: {rate: 0.0001, basis: derived}
  wordings:
    - alcohol-induced pain
    - "{lump|node|swelling|mass} painful after {drinking|consuming} {alcohol|beer|wine}"
    - "{node|lump|neck mass} pain {alcohol|drinking|beer|wine}"

alpha-globin-defect:
  name: Hemoglobin H or alpha-globin gene deletion
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - alpha-globin {deletion|mutation}
    - golf ball inclusions
    - HbH
    - hemoglobin {H|Barts}

amyloid-deposits:
  name: Amyloid deposits
  hpo: HP:0011034
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - amyloid fibrils
    - amyloidosis
    - apple-green birefringence
    - Congo red
    - "amyloid {deposition|material}"
    - congophilic
    - thioflavin

anisopoikilocytosis:
  name: Anisopoikilocytosis
  hpo: HP:0004823
  kind: routine-test
  background: 0.005
  wordings:
    - poikilocytosis
    - "{red cells|erythrocytes} {varying|variable|variation} size"

anterior-cervical-lymphadenopathy:
  name: Anterior cervical lymphadenopathy
  is_a: [cervical-lymphadenopathy]
  kind: sign
  background: 0.003
  wordings:
    - anterior cervical adenopathy
    - anterior cervical {nodes|chain}
    - "{enlarged|tender|swollen} anterior cervical nodes"
    - "{jugulodigastric|tonsillar} {nodes|lymphadenopathy}"

antiplatelet-antibodies:
  name: Antiplatelet antibodies
  kind: costly-test
  background: {rate: 0.0001968740204891434, basis: derived}
  wordings:
    - platelet {autoantibodies|antibodies}
    - platelet-associated IgG
    - "{GPIIb IIIa|glycoprotein IIb IIIa} antibodies"

arterial-thrombosis:
  name: Arterial thrombosis
  hpo: HP:0004420
  kind: costly-test
  background: 0.001
  wordings:
    - acute limb ischemia
    - arterial {thrombus|clot}
    - "aortic {mural|floating} thrombus"

atypical-lymphocytes:
  name: Atypical lymphocytes
  kind: routine-test
  background: 0.001
  wordings:
    - abundant cytoplasm {indented|hugging|scalloped}
    - atypical lymphocytosis
    - atypical {mononuclear cells|T cells}
    - Downey cells
    - large {irregular|activated} lymphocytes
    - lymphocytes abundant cytoplasm
    - lymphocytes abundant {basophilic|vacuolated} cytoplasm
    - reactive lymphocytes

auer-rods:
  name: Auer rods
  is_a: [myeloblasts]
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Auer bodies
    - azurophilic rods
    - faggot cells
    - "{needle-shaped|needle-like|rod-shaped|rod-like|elongated|linear} {cytoplasmic|azurophilic|eosinophilic|pink|intracytoplasmic} {inclusions|granules|structures}"
    - "{rod-shaped|needle-shaped|rod-like|needle-like} {inclusions|bodies}"
    - "{rods|needles} in cytoplasm"

axillary-lymphadenopathy:
  name: Axillary lymphadenopathy
  hpo: HP:0034752
  is_a: [lymphadenopathy, axillary-lump]
  kind: sign
  background: 0.003
  wordings:
    - axillary adenopathy
    - axillary nodes
    - axillary {lymph nodes|lymphadenitis}
    - "{enlarged|palpable|swollen} axillary nodes"
    - lump under arm

basophilic-stippling:
  name: Basophilic stippling
  kind: routine-test
  background: {rate: 0.00016705087789321436, basis: derived}
  wordings:
    - punctate basophilia
    - stippled {red cells|erythrocytes}

bence-jones-protein:
  name: Bence Jones protein
  is_a: [monoclonal-protein]
  kind: costly-test
  background: {rate: 0.000135872482946336, basis: derived}
  wordings:
    - abnormal {kappa lambda|light chain} ratio
    - Bence Jones
    - "{electrophoresis|immunofixation} light chains"
    - "{urine|monoclonal|kappa|lambda} light chains"
    - elevated free light chains

bite-cells:
  name: Bite cells
  hpo: HP:0020122
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - bites {taken|removed} {cells|erythrocytes}
    - blister cells
    - degmacytes
    - semicircular {pieces|portions|indentations|defects}
    - "{bite-like|bite-shaped} {defects|deformities}"
    - "{red cells|erythrocytes} {bitten|semicircular defects}"

bleeding-since-childhood:
  name: Bleeding since childhood
  is_a: [bleeding-tendency, symptoms-since-childhood]
  kind: history
  background: 0.0005
  wordings:
    - "lifelong {bleeding|bruising}"
    - "always {bruised|bled} easily"
    - "{nosebleeds|bruising|bruises} since {childhood|infancy|crawling|toddler}"

bleeding-tendency:
  name: Abnormal bleeding
  hpo: HP:0001892
  kind: symptom
  background: 0.03
  wordings:
    - bleeding problems
    - bleeding {tendency|diathesis}
    - bleeds easily
    - easy bleeding
    - hemorrhagic diathesis
    - spontaneous bleeding
    - "{mucocutaneous|mucosal} bleeding"

bruising:
  name: Easy bruising
  hpo: HP:0000978
  is_a: [bleeding-tendency]
  kind: symptom
  background: 0.022
  wordings:
    - black and blue marks
    - bruises
    - bruises stages of healing
    - bruising
    - ecchymoses
    - ecchymosis
    - ecchymotic
    - "{blue|bluish} marks"
    - "{purple|black-and-blue|bluish} {marks|patches} without {injury|trauma}"
    - "{bruise|bruises} easily"

burr-cells:
  name: Burr or spur cells
  kind: routine-test
  background: 0.001
  wordings:
    - acanthocytes
    - echinocytes
    - "{burr|spur} cells"

cervical-lymphadenopathy:
  name: Cervical lymphadenopathy
  hpo: HP:0025289
  is_a: [lymphadenopathy]
  kind: sign
  background: 0.01
  wordings:
    - cervical LAD
    - swollen neck glands
    - "{cervical|neck|submandibular|jugular} {adenopathy|lymphadenitis}"
    - "{cervical|neck|submandibular} nodes"
    - "{enlarged|swollen|palpable} {cervical|neck|submandibular|jugular} nodes"
    - "{neck|submandibular|jugular} lymphadenopathy"
    - "{enlarged|tender} glands in neck"
    - lumps swollen neck
    - lumps enlarged neck
    - lymph nodes swollen neck
    - lymph nodes tender neck
    - lymph nodes enlarged neck
    - multiple lumps neck
    - "{shotty|palpable|enlarged} {cervical|jugulodigastric|submental} nodes"

chromosomal-breakage:
  name: Chromosomal breakage
  kind: routine-test
  background: 0.0001
  wordings:
    - "{diepoxybutane|mitomycin C} {test|breakage}"
    - DEB breakage
    - increased chromosome breaks
    - radial figures

circulating-blasts:
  name: Blast cells
  kind: routine-test
  background: {rate: 0.00032891160792454006, basis: derived}
  measured:
    blasts: {from: 1}
  wordings:
    - blasts
    - immature cells high nuclear-to-cytoplasmic ratio
    - immature cells prominent nucleoli
    - immature cells {scant cytoplasm|marrow}
    - immature {leukocytes|white cells|white blood cells|mononuclear cells}
    - large immature cells {smear|nucleoli}
    - leukemic cells
    - "{circulating|leukemic} blasts"

cll-immunophenotype:
  name: CD5 and CD23 positive B cells
  kind: costly-test
  background: {rate: 0.00013389245785535344, basis: derived}
  wordings:
    - CD {5|23}
    - CD23
    - CD5
    - clonal B cells flow cytometry

cold-induced-hemolysis:
  name: Cold agglutinins
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - cold {agglutinin titer|autoantibodies}

complement-only-coombs:
  name: Antiglobulin test positive for C3 alone
  is_a: [positive-coombs]
  kind: routine-test
  background: 0.0002
  wordings:
    - "{DAT|Coombs} positive C3d"

dry-tap:
  name: Dry tap on marrow aspiration
  kind: invasive
  background: {rate: 0.0002142347893046926, basis: derived}
  wordings:
    - dry tap
    - inaspirable
    - "{no|unable} marrow {aspirated|obtained}"
    - "{unsuccessful|failed|dry} marrow aspiration"

dysplastic-cells:
  name: Dysplastic blood cells
  kind: routine-test
  background: {rate: 0.0004476610668202674, basis: derived}
  wordings:
    - dyserythropoiesis
    - dysplastic {changes|erythroid|myeloid|granulocytes} marrow
    - dysplastic {neutrophils|megakaryocytes|precursors}
    - hypogranular
    - hypolobated
    - micromegakaryocytes
    - "{hypolobated|hyposegmented|bilobed|hypogranular|hypolobulated} {neutrophils|granulocytes}"
    - "{pseudo-Pelger-Huet|Pelger-Huet|pelgeroid}"
    - "{trilineage|multilineage|erythroid|myeloid|megakaryocytic|marrow} dysplasia"
    - "{two-lobed|spectacle-shaped|dumbbell-shaped} nuclei"

enlarged-inflamed-node:
  name: Hyperemic lymph node on ultrasound
  is_a: [lymphadenopathy]
  kind: costly-test
  background: 0.0005
  wordings:
    - lymph node with increased hilar vascularity
    - inflamed lymph node

epistaxis:
  name: Epistaxis
  hpo: HP:0000421
  kind: symptom
  background: 0.008
  wordings:
    - bleeding from nose
    - bloody nose
    - nose bleeds
    - nosebleeds

epitrochlear-lymphadenopathy:
  name: Epitrochlear lymphadenopathy
  is_a: [lymphadenopathy]
  kind: sign
  background: {rate: 0.0001464940452633113, basis: derived}
  wordings:
    - epitrochlear {nodes|adenopathy}
    - nodes above elbows

erythroid-hyperplasia:
  name: Erythroid hyperplasia
  hpo: HP:0012132
  kind: invasive
  background: {rate: 0.0008288389410050741, basis: derived}
  wordings:
    - increased erythroid precursors

extramedullary-hematopoiesis:
  name: Extramedullary hematopoiesis
  hpo: HP:0001978
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - hematopoietic {tissue|cells|precursors} {spleen|liver|paraspinal|paravertebral}
    - myeloid metaplasia
    - "{paraspinal|paravertebral} hematopoietic mass"

extreme-ferritin:
  name: "Ferritin of 3,000 ng/mL or more"
  is_a: [high-ferritin]
  kind: routine-test
  background: 0.0005
  measured:
    ferritin: [{from: 3000}]
  wordings:
    - "{extreme|marked} hyperferritinemia"
    - markedly elevated ferritin

factor-8-inhibitor:
  name: Factor VIII inhibitor
  kind: routine-test
  background: 0.0001
  wordings:
    - "Bethesda {units|titer|assay}"
    - "{FVIII|factor VIII} {inhibitor|autoantibodies}"

flower-cells:
  name: Flower cells
  kind: routine-test
  background: 0.0001
  wordings:
    - "{cloverleaf|flower-like|polylobated} {lymphocytes|nuclei}"

gaucher-cells:
  name: Gaucher cells
  hpo: HP:6000893
  kind: invasive
  background: 0.0001
  wordings:
    - "{crumpled|wrinkled} {tissue |}paper {cytoplasm|macrophages}"

generalized-lymphadenopathy:
  name: Generalized lymphadenopathy
  hpo: HP:0008940
  is_a: [lymphadenopathy]
  kind: sign
  background: 0.002
  wordings:
    - cervical axillary inguinal {lymphadenopathy|nodes|adenopathy}
    - generalized adenopathy
    - nodes both sides of diaphragm
    - "{diffuse|widespread|disseminated} {lymphadenopathy|adenopathy}"
    - "{multiple|several} {nodal|lymph node} {regions|groups|chains|stations}"
    - "{nodes|lymphadenopathy} in the neck, axillae and groin"
    - "{glands|lumps} neck armpits groin"
    - "swollen glands {everywhere|all over}"

giant-leukocyte-granules:
  name: Giant leukocyte granules
  kind: routine-test
  background: 0.0001
  wordings:
    - "giant {cytoplasmic|azurophilic|lysosomal} granules"
    - giant granules neutrophils

gum-bleeding:
  name: Bleeding gums
  hpo: HP:0000225
  is_a: [bleeding-tendency]
  kind: symptom
  background: 0.004
  wordings:
    - blood gums
    - blood toothbrush
    - gingival {bleeding|hemorrhage|oozing}
    - "{bleeding|blood} {brushing|flossing} teeth"
    - "spits {pink|blood} {brushes|brushing|flossing}"

hairy-cells:
  name: Lymphocytes with hairy projections
  kind: routine-test
  background: 0.0001
  wordings:
    - "hairy {cells|projections}"
    - "{TRAP|tartrate-resistant acid phosphatase} positive"
    - CD103
    - annexin A1

hard-fixed-lymph-nodes:
  name: Hard fixed lymph nodes
  is_a: [lymphadenopathy, hard-fixed-mass]
  kind: sign
  background: 0.0005
  wordings:
    - "{hard|fixed|stony} lymph nodes"
    - "{rock-hard|immobile|tethered} {glands|nodes}"

heinz-bodies:
  name: Heinz bodies
  hpo: HP:0020082
  kind: routine-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - membrane-bound inclusions erythrocytes
    - "{denatured|precipitated|oxidized} hemoglobin"
    - "{small|dark|round} inclusions {red cells|erythrocytes|red blood cells} {special|supravital}"
    - "{supravital|crystal violet|methylene blue|cresyl blue} stain inclusions"
    - "{supravital|crystal violet} inclusions"

hemarthrosis:
  name: Hemarthrosis
  hpo: HP:0005261
  is_a: [bleeding-tendency]
  kind: sign
  background: 0.0005
  wordings:
    - aspirates {joint|knee} blood
    - bleeding into {joint|knee|ankle|elbow}
    - blood in {joint|knee}
    - hemarthroses
    - hemosiderin synovium
    - joint bleeds
    - swollen {knee|elbow|ankle} {minor|minimal|trivial} {trauma|fall|injury|bump}
    - "{arthrocentesis|joint aspiration} bloody fluid"
    - "{arthrocentesis|joint aspiration} {frank blood|bloody}"
    - "{aspiration|arthrocentesis} yields blood"
    - "{bloody|hemorrhagic} {joint|synovial} {fluid|aspirate|effusion}"
    - "{joint|knee} swelling after minor trauma"
    - "{joint|knee} {aspirate|tap} {bloody|sanguineous}"

hemoglobin-s:
  name: Hemoglobin S on electrophoresis
  kind: costly-test
  background: 0.001
  wordings:
    - Hb S
    - HbS
    - hemoglobin S
    - positive sickle {solubility|screen|prep}

hemoglobinemia:
  name: Hemoglobinemia
  kind: routine-test
  background: 0.0002
  wordings:
    - pink plasma
    - elevated plasma free hemoglobin

hemophagocytosis:
  name: Hemophagocytosis
  hpo: HP:0012156
  kind: invasive
  background: 0.0001
  wordings:
    - "hemophagocytic {histiocytes|macrophages}"
    - "macrophages engulfing {erythrocytes|blood cells}"
    - erythrophagocytosis

high-beta-2-microglobulin:
  name: Elevated beta-2 microglobulin
  kind: routine-test
  background: 0.001
  wordings:
    - "{elevated|high|raised} {β2|beta-2|B2} microglobulin"

high-erythrocyte-ada:
  name: Elevated erythrocyte adenosine deaminase
  kind: routine-test
  background: 0.0001
  wordings:
    - elevated eADA

howell-jolly-bodies:
  name: Howell-Jolly bodies
  hpo: HP:0032550
  kind: routine-test
  background: {rate: 0.0002550013642861026, basis: derived}
  wordings:
    - basophilic nuclear remnants
    - nuclear remnants {red cells|erythrocytes|RBCs}

hypercellular-marrow:
  name: Hypercellular bone marrow
  hpo: HP:0031020
  kind: invasive
  background: {rate: 0.0016440381173144448, basis: derived}
  wordings:
    - hypercellular marrow
    - increased marrow cellularity
    - marrow hypercellularity
    - panmyelosis
    - "{myeloid|granulocytic|trilineage} hyperplasia"

hypersegmented-neutrophils:
  name: Hypersegmented neutrophils
  kind: routine-test
  background: {rate: 0.000715105234533682, basis: derived}
  wordings:
    - hypersegmented
    - multilobed neutrophils
    - neutrophils {five|six|seven} lobes
    - "{5|6|7}-lobed {neutrophils|nuclei}"
    - "{6|7|5} or more lobes"
    - "{multisegmented|multilobulated|multilobar|hyperlobulated|hyperlobated} {neutrophils|granulocytes|polymorphonuclear}"
    - "{neutrophils|granulocytes|polymorphs} {5|6|7|8} {segments|nuclear lobes}"
    - "{neutrophils|granulocytes} {excess|increased} {lobes|segmentation|lobulation}"

hyperviscosity:
  name: Serum hyperviscosity
  kind: routine-test
  background: {rate: 0.00020376038832677656, basis: derived}
  wordings:
    - blood too thick
    - hyperviscosity
    - increased {serum|plasma|blood} viscosity

hypocellular-marrow:
  name: Hypocellular bone marrow
  kind: invasive
  background: {rate: 0.00013951975636545606, basis: derived}
  wordings:
    - cellularity {less than|below|under} {5|10|15|20|25}
    - decreased marrow cellularity
    - fatty {infiltration|replacement} marrow
    - marrow fat and stroma
    - marrow replaced {fat|adipose}
    - marrow {hypocellularity|aplasia|adipocytes}
    - marrow {mostly|predominantly|largely|abundant} {fat|adipose}
    - "{few|paucity|scant|absent|decreased} hematopoietic {cells|elements|precursors}"
    - "{hypocellular|hypoplastic|aplastic|acellular|empty|fatty} marrow"
    - "hypocellular {trephine|aspirate|biopsy}"

immature-granulocytes:
  name: Circulating myelocytes
  kind: routine-test
  background: 0.001
  measured:
    immature-granulocytes: {from: 2}
  wordings:
    - granulocyte precursors
    - immature {granulocytes|myeloid cells}
    - metamyelocytes
    - myelocytes
    - myeloid cells stages of differentiation
    - "{granulocytes|myeloid cells} all stages maturation"
    - "{myeloid|granulocytic} precursors {blood|smear}"
    - "{various|different|all} stages of maturation"

incompatible-crossmatch:
  name: Incompatible crossmatch
  kind: routine-test
  background: 0.0001
  wordings:
    - ABO mismatch
    - wrong blood transfused

increased-megakaryocytes:
  name: Increased megakaryocytes
  kind: invasive
  background: {rate: 0.0017484716796463203, basis: derived}
  wordings:
    - megakaryocyte proliferation
    - megakaryocytic hyperplasia
    - "{abundant|numerous|clustered|atypical} megakaryocytes"
    - "{large|giant|hyperlobulated|staghorn} megakaryocytes"

inguinal-lymphadenopathy:
  name: Inguinal lymphadenopathy
  hpo: HP:0034751
  is_a: [lymphadenopathy]
  kind: sign
  background: 0.004
  wordings:
    - inguinal adenopathy
    - "{enlarged|palpable|swollen} {inguinal|groin|femoral} nodes"
    - "{inguinal|groin} nodes"
    - "{swollen|enlarged|tender} groin glands"
    - tender lumps in groin
    - "{swollen|enlarged} lymph nodes in groin"

iron-refractory-anemia:
  name: Anemia unresponsive to iron
  is_a: [anemia]
  kind: history
  background: 0.001
  wordings:
    - anemia {despite|refractory to} iron
    - despite iron {supplementation|therapy}
    - failed iron {therapy|supplementation}
    - iron {tablets|supplements|therapy} {no difference|not help|ineffective|without improvement}
    - not {improve|respond} {iron|ferrous sulfate}
    - "{hemoglobin|anemia} {unchanged|persists|remains low} {iron|ferrous}"
    - "{iron|ferrous sulfate} no rise hemoglobin"
    - "{no|little|without} {improvement|response|change} {iron|ferrous sulfate}"
    - "{unresponsive|refractory} to oral iron"
    - "iron {drops|syrup|pills} {changed nothing|made no difference|did not help}"

jak2-mutation:
  name: JAK2, CALR or MPL mutation
  kind: costly-test
  background: {rate: 0.00021894133543806163, basis: derived}
  wordings:
    - JAK2
    - Janus kinase 2
    - V617F
    - "{CALR|calreticulin|MPL} mutation"

jaw-mass:
  name: Mass of the jaw
  is_a: [mass-lesion]
  hpo: HP:6000307
  kind: sign
  background: 0.0005
  wordings:
    - "{jaw|mandibular|maxillary} {mass|tumor}"

large-granular-lymphocytes:
  name: Large granular lymphocytes
  kind: routine-test
  background: 0.0001
  wordings:
    - LGLs
    - CD57 positive

large-platelets:
  name: Large platelets
  hpo: HP:0011877
  kind: routine-test
  background: 0.001
  wordings:
    - giant platelets
    - increased mean platelet volume
    - macrothrombocytes
    - megathrombocytes

leukoerythroblastosis:
  name: Leukoerythroblastic blood film
  is_a: [nucleated-red-cells]
  kind: routine-test
  background: {rate: 0.00020499500120458125, basis: derived}
  wordings:
    - leukoerythroblastic
    - leukoerythroblastosis
    - myelophthisic

low-adamts13:
  name: Low ADAMTS13 activity
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  measured:
    adamts13: {below: 10}
  wordings:
    - ADAMTS13 {inhibitor|antibodies}
    - "{low|deficient|undetectable} {ADAMTS13|ADAMTS-13}"
    - "{ultralarge|unusually large} multimers"

low-antithrombin:
  name: Low antithrombin
  kind: routine-test
  background: 0.0002
  wordings:
    - "reduced antithrombin"
    - "decreased antithrombin"
    - antithrombin deficiency

low-factor-10:
  name: Low factor X activity
  kind: routine-test
  background: 0.0001
  wordings:
    - factor X deficiency

low-factor-8-or-9:
  name: Low factor VIII or IX activity
  kind: costly-test
  background: {rate: 0.00013793158542261088, basis: derived}
  measured:
    factor-ix: {below: 40}
    factor-viii: {below: 40}
  wordings:
    - factor {VIII|IX} deficiency
    - "{low|deficient|undetectable} factor {VIII|IX|8|9}"

low-g6pd:
  name: Low G6PD activity
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  measured:
    g6pd: {below: 6}
  wordings:
    - abnormal fluorescent spot test
    - "{low|deficient} {G6PD|glucose-6-phosphate dehydrogenase}"

low-lap-score:
  name: Low leukocyte alkaline phosphatase
  hpo: HP:0004852
  kind: costly-test
  background: {rate: 0.00024613509352981614, basis: derived}
  measured:
    leukocyte-alkaline-phosphatase: {below: 20}
  wordings:
    - low LAP
    - low neutrophil alkaline phosphatase
    - "{leukocyte|neutrophil} alkaline phosphatase {score|activity} low"

low-protein-c:
  name: Low protein c
  hpo: HP:0005543
  kind: routine-test
  background: 0.0002
  wordings:
    - "{reduced|decreased|deficient} protein C activity"

low-protein-s:
  name: Low protein s
  hpo: HP:0004855
  kind: routine-test
  background: 0.0002
  wordings:
    - "{reduced|decreased|deficient} protein S activity"

low-von-willebrand-factor:
  name: Low von Willebrand factor
  kind: costly-test
  background: {rate: 0.00010928329436726451, basis: derived}
  measured:
    von-willebrand-factor: {below: 50}
  wordings:
    - abnormal vWF multimers
    - low {vWF|VWF antigen|ristocetin cofactor}
    - "{abnormal|impaired|decreased|absent} ristocetin"
    - "{decreased|impaired|abnormal} {aggregation|agglutination} ristocetin"
    - "{fail|not|no} {aggregate|agglutinate} ristocetin"

lymphadenopathy:
  name: Lymphadenopathy
  hpo: HP:0002716
  kind: sign
  background: 0.02
  wordings:
    - adenopathy
    - lymphadenitis
    - nodal {enlargement|mass}
    - shotty LAD
    - swollen lymph glands
    - "{bulky|shotty} nodes"
    - "{enlarged|swollen|palpable|prominent} {lymph nodes|nodes}"
    - swollen glands
    - glands up
    - "{axillary|inguinal|palpable} LAD"
    - "shotty {nodes|adenopathy}"

lymphoblasts:
  name: Lymphoblasts
  is_a: [circulating-blasts]
  kind: routine-test
  background: {rate: 0.00011272334015750904, basis: derived}
  wordings:
    - CALLA
    - CD10 blasts
    - immature {lymphocytes|lymphoid cells}
    - lymphoid blasts
    - PAS-positive blasts
    - t(12,21)
    - TdT
    - terminal deoxynucleotidyl transferase
    - "{pre-B|precursor B|precursor T} cells"

lymphoma-histology:
  name: Lymphoma on biopsy or cytogenetics
  is_a: [malignant-histology]
  kind: invasive
  background: {rate: 0.0001790717420662448, basis: derived}
  wordings:
    - atypical lymphoid {cells|infiltrate}
    - centroblasts
    - effaced {nodal|node} architecture
    - malignant lymphoid infiltrate on biopsy
    - sheets of {large|atypical} {lymphoid cells|lymphocytes|B cells}
    - sheets {lymphocytes|lymphoid cells} {scattered|interspersed} macrophages
    - small cleaved cells
    - starry-sky {macrophages|lymphocytes|node|lymphoid}
    - tingible body macrophages
    - translocation {14 18|8 14|11 14}
    - "{crowded|closely packed|neoplastic} follicles"
    - "{medium-sized|intermediate-sized} {lymphocytes|lymphoid cells} vacuoles"
    - "{monomorphic|monotonous} {lymphocytes|lymphoid}"
    - "{nodular|follicular} {proliferation|aggregates} {lymphocytes|B cells|lymphoid}"
    - "{sheets|diffuse} CD20 positive {lymphoid cells|B cells}"
    - "atypical {lymphocytic|lymphocyte} {infiltrate|proliferation}"
    - "{neoplastic|malignant} {lymphoid cells|lymphocytes}"
    - "lymphoproliferative {process|lesion}"
    - "{kappa|lambda|light chain} restriction lymphoid"
    - "{B-cell|T-cell} {neoplasm|lymphoproliferation}"
    - "effacement {architecture|lymph node}"
    - "{BCL6|BCL-6|c-myc}"
    - lymphoma on biopsy

lymphoplasmacytic-infiltrate:
  name: Lymphoplasmacytic marrow infiltrate
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - Dutcher bodies
    - lymphoplasmacytic {cells|lymphoma}
    - lymphoplasmacytoid
    - plasmacytoid lymphocytes

macro-ovalocytes:
  name: Macro-ovalocytes
  kind: routine-test
  background: {rate: 0.0005343492266287786, basis: derived}
  wordings:
    - large oval {red cells|erythrocytes}
    - macroovalocytes
    - oval macrocytes

marked-eosinophilia:
  name: "Eosinophil count of 1,500 or more"
  is_a: [eosinophilia]
  kind: routine-test
  background: {rate: 0.00154, source: NHANES 2007-2008, n: 5598}  # written as 0.001
  measured:
    eosinophils: [{from: 1500}]
  wordings:
    - "{marked|severe|profound} eosinophilia"

marked-ldh:
  name: "Lactate dehydrogenase of 1,000 U/L or more"
  is_a: [high-ldh]
  kind: routine-test
  background: 0.002
  measured:
    ldh: [{from: 1000}]
  wordings:
    - markedly elevated LDH

marrow-expansion:
  name: Bony signs of marrow expansion
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - chipmunk facies
    - malar prominence
    - maxillary {hyperplasia|overgrowth}
    - prominent {malar eminences|cheekbones}
    - widening of diploic spaces
    - "{hair-on-end|crew-cut|crewcut} {appearance|skull}"
    - "{prominent|protruding|enlarged} {maxilla|upper jaw|facial bones}"
    - "{widening|expansion|expanded} {diploic|medullary cavity|medullary spaces|marrow spaces}"

marrow-fibrosis:
  name: Bone marrow fibrosis
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - fibrotic marrow
    - increased reticulin
    - marrow {fibrous|collagen|scarring}
    - osteosclerosis marrow
    - reticulin fibrosis
    - "{reticulin|silver} {stain|fibers} marrow"

marrow-foam-cells:
  name: Foam cells in the marrow
  kind: invasive
  background: 0.0001
  wordings:
    - sea-blue histiocytes
    - Niemann-Pick cells

marrow-infiltration:
  name: Tumor cells in the bone marrow
  kind: invasive
  background: 0.0003
  wordings:
    - "bone marrow {involvement|infiltration|metastases}"

marrow-plasmacytosis:
  name: Marrow plasmacytosis
  kind: invasive
  background: {rate: 0.00016389283011296535, basis: derived}
  wordings:
    - eccentric nuclei {basophilic cytoplasm|perinuclear}
    - Mott cells
    - plasmacytoma
    - plasmacytosis
    - "{clock-face|cartwheel} {chromatin|nuclei}"
    - "{clonal|monoclonal|atypical|sheets of|marrow} plasma cells"
    - "{increased|numerous|percent} plasma cells"
    - myeloma on biopsy

massive-splenomegaly:
  name: Massive splenomegaly
  is_a: [splenomegaly]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - massively enlarged spleen
    - spleen crosses midline
    - spleen {8|9|10|11|12|13|14|15} cm below
    - spleen {extends|reaches|palpable} {umbilicus|pelvis|iliac fossa|pelvic brim}
    - "{marked|huge|giant|gross} splenomegaly"

mast-cell-aggregates:
  name: Mast cell aggregates
  kind: invasive
  background: 0.0001
  wordings:
    - spindle-shaped mast cells
    - "mast cell {infiltrate|clusters}"
    - CD25 mast cells
    - tryptase-positive cells

matted-lymph-nodes:
  name: Matted lymph nodes
  is_a: [lymphadenopathy]
  kind: sign
  background: 0.0005
  wordings:
    - matted adenopathy
    - conglomerate nodes
    - conglomerate lymphadenopathy
    - conglomerate adenopathy
    - confluent nodes
    - confluent lymphadenopathy
    - confluent adenopathy
    - bulky lymphadenopathy
    - bulky adenopathy
    - "matted {nodes|lymphadenopathy}"

mature-lymphocytosis:
  name: Small mature lymphocytes in excess
  kind: routine-test
  background: {rate: 0.00033233366498049035, basis: derived}
  wordings:
    - lymphocytes clumped chromatin
    - mature-appearing lymphocytes
    - small lymphocytes {scant cytoplasm|dense nuclei|condensed chromatin}
    - small mature lymphocytes
    - "{monoclonal|clonal} lymphocytosis"
    - "{numerous|many|abundant} {small|mature} lymphocytes"

megaloblastic-marrow:
  name: Megaloblastic changes
  kind: invasive
  background: {rate: 0.0008029440384556141, basis: derived}
  wordings:
    - giant metamyelocytes
    - megaloblastic
    - megaloblasts
    - nuclear-cytoplasmic asynchrony

mixing-study-corrects:
  name: Clotting time corrected by mixing
  kind: costly-test
  background: {rate: 0.00027678844539281733, basis: derived}
  wordings:
    - mixing {study|test} {corrects|normalizes}
    - "{corrects|normalizes} with normal plasma"
    - "{corrects|normalizes} {with|after} mixing"

mixing-study-uncorrected:
  name: Clotting time uncorrected by mixing
  kind: costly-test
  background: {rate: 0.0001935653858727457, basis: derived}
  wordings:
    - does not correct {mixing|normal plasma}
    - mixing study not correct
    - not normalize {mixing|normal plasma}
    - "{fails|failure} to correct {mixing|normal plasma}"
    - "{PTT|aPTT} fails to correct"
    - "{remains|stays} prolonged {mixing|normal plasma}"

monoclonal-igg-or-iga:
  name: Monoclonal IgG or IgA
  is_a: [monoclonal-protein]
  kind: costly-test
  background: {rate: 0.0001209411229251654, basis: derived}
  wordings:
    - "{IgG|IgA} {monoclonal|paraprotein|spike|kappa|lambda|M protein}"

monoclonal-igm:
  name: Monoclonal IgM
  is_a: [monoclonal-protein]
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - IgM {paraprotein|spike|kappa|lambda|M protein|monoclonal protein|monoclonal gammopathy|monoclonal spike}
    - macroglobulin
    - "{pentameric|pentamer} {immunoglobulin|antibody|protein}"

monoclonal-protein:
  name: Monoclonal protein
  hpo: HP:0031047
  kind: costly-test
  background: 0.002
  wordings:
    - electrophoresis {spike|monoclonal}
    - gamma {spike|region spike}
    - monoclonal {spike|gammopathy|band|peak|immunoglobulin}
    - narrow peak electrophoresis
    - paraprotein
    - paraproteinemia
    - "{sharp|narrow|discrete|tall} {spike|peak|band} gamma"
    - "M {spike|protein|component}"
    - M band electrophoresis

monocytopenia:
  name: Monocytopenia
  hpo: HP:0012312
  kind: routine-test
  background: 0.0005
  wordings:
    - "{absent|low} monocytes"

muscle-hematoma:
  name: Deep soft tissue hematoma
  hpo: HP:0012233
  is_a: [bleeding-tendency]
  kind: sign
  background: 0.001
  wordings:
    - bleeding into muscles
    - hematoma {injection|vaccination|buttock|gluteal}
    - large hematoma {thigh|buttock|arm|injection}
    - "{muscle|intramuscular|psoas|iliopsoas|thigh|calf|soft tissue|spontaneous} hematoma"
    - "{lumpy|deep} bruises"
    - muscle bleeds
    - "{deep|spontaneous} thigh bleeds"

myeloblasts:
  name: Myeloblasts
  is_a: [circulating-blasts]
  kind: routine-test
  background: {rate: 0.00016796461784648458, basis: derived}
  wordings:
    - CD117
    - CD13
    - CD33
    - monoblasts
    - myeloid blasts
    - nonspecific esterase
    - peroxidase-positive {cells|granules|blasts|inclusions}
    - Sudan black
    - atypical promyelocytes
    - "{myeloperoxidase|MPO} positive {blasts|cells|stain|granules}"
    - "{stain|positive} for {myeloperoxidase|MPO}"

myelodysplastic-karyotype:
  name: Deletion 5q or monosomy 7
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - monosomy 7
    - trisomy 8
    - "{deletion|del} {5q|7q|20q}"

myeloid-maturation-arrest:
  name: Myeloid maturation arrest
  hpo: HP:0410253
  kind: invasive
  background: 0.0001
  wordings:
    - "granulocytic {hypoplasia|maturation arrest}"
    - "absent {myeloid|granulocyte} precursors"

neck-mass:
  name: Neck mass
  kind: sign
  background: 0.005
  wordings:
    - cervical mass
    - neck {lump|swelling|nodule}
    - bump in neck
    - bulge front of neck
    - bulge side of neck
    - "{parapharyngeal|carotid space} {mass|tumor}"
    - supraclavicular tumor
    - submental tumor
    - carotid bifurcation tumor

nucleated-red-cells:
  name: Nucleated red cells
  kind: routine-test
  background: 0.001
  wordings:
    - circulating erythroblasts
    - normoblasts
    - NRBC
    - nucleated {erythrocytes|RBCs}

osmotic-fragility:
  name: Increased osmotic fragility
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - acidified glycerol lysis
    - EMA binding
    - eosin-5-maleimide
    - lyse hypotonic
    - osmotic fragility
    - "{lysis|hemolysis} hypotonic saline"
    - "{spectrin|ankyrin} {deficiency|mutation|defect}"

pain-crisis:
  name: Recurrent painful crises
  kind: history
  background: 0.0005
  wordings:
    - acute chest syndrome
    - recurrent episodes of bone pain
    - "{episodes|attacks} severe pain {bones|limbs|hands and feet}"
    - "{recurrent|multiple|previous} painful episodes {bones|limbs}"
    - "{vaso-occlusive|vasoocclusive|pain|sickle} {crisis|crises}"
    - "sickling {pain|episode|attack}"
    - "{admitted|hospitalized} for pain attacks"

painless-lymphadenopathy:
  name: Painless lymphadenopathy
  is_a: [lymphadenopathy]
  kind: sign
  background: 0.003
  wordings:
    - nontender {supraclavicular|axillary} {mass|lump}
    - painless {adenopathy|nodes}
    - painless {lump|swelling|mass} {groin|armpit|axilla}
    - painless {swelling|lump|mass} side of neck
    - rubbery {mass|lump}
    - "{firm|hard|fixed} {nodes|lymphadenopathy}"
    - "{nontender|rubbery} {lymphadenopathy|adenopathy|nodes}"

pancytopenia:
  name: Pancytopenia
  hpo: HP:0001876
  is_a: [anemia, leukopenia, thrombocytopenia]
  kind: routine-test
  background: 0.002
  wordings:
    - pancytopenic
    - trilineage cytopenia
    - all three cell lines low

pappenheimer-bodies:
  name: Pappenheimer bodies
  hpo: HP:0020081
  kind: routine-test
  background: 0.0002
  wordings:
    - siderocytes
    - dimorphic red cells

pencil-cells:
  name: Pencil cells
  kind: routine-test
  background: 0.0003
  wordings:
    - elliptocytes
    - "{cigar|pencil}-shaped {cells|erythrocytes}"

petechiae:
  name: Petechiae
  hpo: HP:0000967
  kind: sign
  background: 0.003
  wordings:
    - nonblanching {red|erythematous} {spots|dots|macules}
    - petechia
    - petechial
    - pinpoint {red|purple|nonblanching|hemorrhagic} {spots|macules|dots|lesions|rash}
    - red dots
    - "{flat|tiny|small} red spots not {blanch|fade}"
    - "{pinpoint|pin-point|pinhead|punctate} {spots|macules|dots|rash}"
    - "{pinprick|pinpoint|tiny|1-2 mm} {red|purple} {spots|dots|marks|macules} {legs|ankles|shins|trunk}"
    - "{punctate|pinpoint} hemorrhages"
    - "{tiny|small} red {dots|spots}"
    - "{tiny|small|pinpoint} {purple|red} dots {legs|skin|body}"
    - "flat {red|purple} pinpoints"
    - "{red|purple} {specks|pinpricks} {skin|legs|shins}"
    - blood spots under skin

pf4-antibodies:
  name: Platelet factor 4 antibodies
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - HIT {antibody|ELISA}
    - PF4
    - serotonin release assay

philadelphia-chromosome:
  name: Philadelphia chromosome
  kind: costly-test
  background: {rate: 0.00012204729328475792, basis: derived}
  wordings:
    - BCR-ABL
    - BCR-ABL1
    - chromosomes 9 and 22
    - t(9,22)
    - translocation 9 22
    - "{shortened|abnormal} chromosome 22"

platelet-fall:
  name: Falling platelet count
  kind: routine-test
  background: 0.002
  wordings:
    - "{platelet count|platelets} down from"
    - "{platelet count|platelets} {fell|dropped|fallen|declined}"

pml-rara:
  name: Genetic change of acute myeloid leukemia
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - chromosomes 15 and 17
    - FLT3
    - NPM1
    - PML-RARA
    - retinoic acid receptor
    - t(15,17)
    - t(8,21)
    - translocation 15 17

pnh-clone:
  name: Blood cells lacking CD55 and CD59
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - FLAER
    - PNH clone
    - positive {Ham|sucrose lysis} test
    - "{absent|deficient|decreased} {CD55|CD59}"

positive-coombs:
  name: Positive direct antiglobulin test
  hpo: HP:0032366
  kind: routine-test
  background: 0.001
  wordings:
    - agglutinate {anti-IgG|antihuman globulin}
    - antiglobulin test
    - Coomb test
    - Coombs
    - DAT
    - direct antiglobulin
    - warm {agglutinins|autoantibodies}
    - "{antibodies|IgG} {bound|coating} {red cells|erythrocytes}"

posterior-cervical-lymphadenopathy:
  name: Posterior cervical lymphadenopathy
  is_a: [cervical-lymphadenopathy]
  kind: sign
  background: 0.001
  wordings:
    - nodes {behind|posterior to} sternocleidomastoid
    - posterior cervical adenopathy
    - posterior triangle of neck
    - posterior {cervical|triangle} {nodes|chain}
    - "{enlarged|tender|swollen} posterior cervical nodes"
    - posterior auricular nodes
    - "posterior auricular {lymphadenopathy|adenopathy}"

preserved-node-hilum:
  name: Lymph node with a preserved fatty hilum
  kind: costly-test
  background: 0.003
  wordings:
    - "{preserved|intact|normal} {fatty|echogenic} {hilum|hila}"
    - "{benign-appearing|reactive-appearing} nodes"
    - "oval nodes hilar {flow|vascularity}"

prolonged-bleeding:
  name: Prolonged bleeding after injury or a procedure
  is_a: [bleeding-tendency]
  kind: history
  background: 0.002
  wordings:
    - bled profusely
    - bleeding after {extraction|dental|circumcision|tonsillectomy|minor cuts|shaving}
    - bleeding despite pressure
    - bleeding {would not|did not} stop
    - bleeds longer
    - cuts {bleed|ooze} {long|hours}
    - oozed {days|hours} after
    - persistent oozing
    - postpartum hemorrhage
    - "bleeding {extraction site|socket|circumcision site}"
    - "oozing {extraction site|socket|circumcision site|umbilical stump}"
    - "{difficult|unable|hard} {stop|control} bleeding"
    - "{needed|required} {packing|transfusion|sutures|cautery} after {tooth|extraction|tonsillectomy|circumcision}"
    - "{profuse|heavy|significant} bleeding {after|following} {extraction|tooth|procedure|surgery|circumcision|cut|delivery}"
    - "{kept|keeps} {bleeding|oozing}"
    - "bled {long time|for hours|excessively}"
    - "bled for {several|many} days"
    - "{prolonged|excessive|uncontrolled|delayed} bleeding"
    - "persistent bleeding {cut|extraction|puncture|circumcision}"

prothrombin-variant:
  name: Prothrombin G20210A variant
  kind: costly-test
  background: 0.001
  wordings:
    - G20210A
    - 20210A
    - "factor II gene {mutation|variant}"

puncture-site-oozing:
  name: Oozing from puncture sites
  is_a: [bleeding-tendency]
  kind: sign
  background: 0.0005
  wordings:
    - bleeding {surgical site|incision site}
    - oozing {wound|incision}
    - "{bleeding|oozing} around {catheter|line|cannula}"
    - "{oozing|bleeding} multiple {puncture|access|skin} sites"
    - "{oozing|bleeding} {intravenous|IV} lines"
    - "{oozing|bleeding} {venipuncture|intravenous|IV|catheter|puncture|line|injection|cannula} sites"
    - "{seeping|blood} {from|around} {intravenous|IV|venipuncture|catheter|puncture|needle|drain} sites"

purpura:
  name: Purpura
  hpo: HP:0000979
  kind: sign
  background: 0.004
  wordings:
    - hemorrhagic rash
    - nonblanching {rash|macules|spots|lesions}
    - nonpalpable purpura
    - purple {spots|blotches}
    - purpuric
    - "{not|without} {blanch|fade} {pressure|pressed|glass}"
    - "{purple|purplish} {rash|macules}"

purpura-fulminans:
  name: Purpura fulminans
  is_a: [purpura]
  kind: sign
  background: {rate: 0.0001, basis: derived}
  wordings:
    - hemorrhagic skin necrosis
    - "{retiform|necrotic} purpura"

raised-hemoglobin-f:
  name: Increased hemoglobin F
  hpo: HP:0011904
  kind: costly-test
  background: {rate: 0.0004219758741557991, basis: derived}
  measured:
    hemoglobin-f: {from: 2.1}
  wordings:
    - increased {HbF|Hb F|fetal hemoglobin}

recurrent-thrombosis:
  name: Recurrent thrombosis
  is_a: [prior-venous-thromboembolism]
  kind: history
  background: 0.001
  wordings:
    - recurrent venous thromboembolism
    - "unprovoked {DVT|thrombosis}"
    - recurrent DVT
    - recurrent blood clots

red-cell-agglutination:
  name: Agglutinated erythrocytes on the film
  is_a: [cold-induced-hemolysis]
  kind: routine-test
  background: 0.0001
  wordings:
    - RBC agglutinates
    - erythrocyte agglutinates
    - red cell agglutination
    - RBC clumping
    - erythrocyte clumping
    - red cell clumping

red-cell-alloantibodies:
  name: Red cell alloantibodies
  kind: routine-test
  background: 0.0005
  wordings:
    - "{anti-D|anti-Kell|anti-Kidd} antibodies"
    - "positive indirect {Coombs|antiglobulin}"
    - alloimmunization

reed-sternberg-cells:
  name: Reed-Sternberg cells
  kind: invasive
  background: {rate: 0.00010598117595460302, basis: derived}
  wordings:
    - bilobed nuclei nucleoli
    - lacunar cells
    - large cells 2 nuclei
    - lymphocyte-predominant cells
    - lymphocytic and histiocytic cells
    - mirror-image nuclei
    - nodular sclerosis
    - owl eye {cells|appearance}
    - owl-eye {nuclei|nucleoli}
    - popcorn cells
    - positive for {CD15|CD30}
    - RS cells
    - "{binucleate|bilobed|multinucleated} cells {eosinophilic|prominent|inclusion-like} nucleoli"
    - "{binucleate|bilobed} {giant|large} cells"
    - "{CD15|CD30}-positive cells"
    - "{giant|large} cells with {bilobed|mirror-image} nuclei"
    - "{popcorn|lacunar|HRS|LP} cells lymph"
    - lymphocytes histiocytes popcorn
    - Hodgkin lymphoma on biopsy
    - Hodgkin disease on biopsy

ring-sideroblasts:
  name: Ring sideroblasts
  kind: invasive
  background: {rate: 0.0001, basis: derived}
  wordings:
    - iron-laden mitochondria
    - perinuclear iron granules

rouleaux:
  name: Rouleaux formation
  hpo: HP:0031898
  kind: routine-test
  background: {rate: 0.0003523251420000566, basis: derived}
  wordings:
    - rouleau
    - rouleaux
    - stacked like coins
    - stacked {red cells|erythrocytes|RBCs}
    - "{linear|coin-like} {aggregates|stacking} {erythrocytes|red cells}"
    - "{stack|rolls} of coins"

schistocytes:
  name: Schistocytes
  hpo: HP:0001981
  kind: routine-test
  background: {rate: 0.0002091184946681222, basis: derived}
  wordings:
    - cell fragments smear
    - fragmented red blood cells
    - fragmented {red cells|erythrocytes|RBCs|RBC}
    - helmet cells
    - MAHA
    - microangiopathic {hemolysis|hemolytic anemia}
    - schizocytes
    - "{broken|torn|split|shredded|jagged} {red cells|erythrocytes|red blood cells}"
    - "{helmet-shaped|triangular|sheared} {cells|erythrocytes|RBCs}"

severe-neutropenia:
  name: Neutrophil count under 500
  is_a: [neutropenia]
  kind: routine-test
  background: 0.001
  measured:
    neutrophils: [{below: 500}]
  wordings:
    - profound neutropenia
    - absent neutrophils
    - agranulocytosis

sezary-cells:
  name: Cerebriform lymphocytes
  kind: routine-test
  background: 0.0001
  wordings:
    - Sezary cells
    - cerebriform nuclei

sickle-cells:
  name: Sickled red cells
  hpo: HP:0030058
  kind: routine-test
  background: {rate: 0.0001223844268202555, basis: derived}
  wordings:
    - drepanocytes
    - elongated {curved|crescentic} {cells|erythrocytes}
    - sickled {cells|erythrocytes}
    - sickling
    - smear sickle cells
    - "{sickle-shaped|crescent-shaped|crescentic} {cells|erythrocytes|RBCs}"
    - "{sickle|crescent|boat}-shaped {red cells|red blood cells}"

small-platelets:
  name: Small platelets
  hpo: HP:0005537
  kind: routine-test
  background: 0.0001
  wordings:
    - microthrombocytopenia
    - "low {MPV|mean platelet volume}"

small-spleen:
  name: Atrophic spleen
  kind: costly-test
  background: {rate: 0.0002337044955772249, basis: derived}
  wordings:
    - autosplenectomy
    - functional asplenia
    - "{shrunken|calcified} spleen"

smudge-cells:
  name: Smudge cells
  kind: routine-test
  background: {rate: 0.00033962729104599027, basis: derived}
  wordings:
    - basket cells
    - fragile cells
    - Gumprecht shadows
    - "{fragile|ruptured|disrupted|crushed|smudged} {lymphocytes|leukocytes}"
    - "{smeared|broken} lymphocytes"

spherocytes:
  name: Spherocytes
  hpo: HP:0004444
  kind: routine-test
  background: {rate: 0.0004150949239108529, basis: derived}
  wordings:
    - loss of central pallor
    - microspherocytes
    - spherocytosis
    - "{dense|hyperchromic} round {cells|erythrocytes}"
    - "{red cells|erythrocytes|RBCs} {lacking|without} central pallor"
    - "{small|round} {densely staining|dense|hyperchromatic} {red cells|erythrocytes|red blood cells}"
    - "{spherical|sphere-shaped|round dense|small round} {red cells|erythrocytes|RBCs}"
    - "{spherical|spheroid|sphere-shaped} cells"
    - "{without|lacking|no} central pallor"

splenic-infarct:
  name: Splenic infarction
  hpo: HP:0034336
  kind: costly-test
  background: {rate: 0.0001, basis: derived}
  wordings:
    - wedge-shaped splenic {lesion|hypodensity}

splenomegaly:
  name: Splenomegaly
  hpo: HP:0001744
  kind: sign
  background: 0.0091
  wordings:
    - hypersplenism
    - spleen below costal margin
    - spleen size {14|15|16|17|18|20} cm
    - spleen tip {palpable|palpated|felt}
    - spleen {15|16|17|18|19|20|22|25} cm
    - spleen {below|beneath} {ribs|rib cage}
    - spleen {felt|extends|edge}
    - splenic enlargement
    - Traube space dullness
    - "{enlarged|palpable|palpated} spleen"

supraclavicular-lymphadenopathy:
  name: Supraclavicular lymphadenopathy
  hpo: HP:0034750
  is_a: [lymphadenopathy]
  kind: sign
  background: 0.001
  wordings:
    - lump above {collarbone|clavicle}
    - node above {left|right|} clavicle
    - supraclavicular {adenopathy|mass}
    - supraclavicular {nodes|lump|swelling}
    - Troisier sign
    - Virchow node
    - "{enlarged|palpable|firm|hard} supraclavicular node"
    - "{gland|swelling|knot} above collarbone"

target-cells:
  name: Target cells
  hpo: HP:0034280
  kind: routine-test
  background: 0.001
  wordings:
    - codocytes
    - target {erythrocytes|RBCs|forms}
    - target-shaped {cells|erythrocytes}
    - "{bullseye|bull's-eye|target-like|targetoid} {cells|RBCs}"
    - "{bullseye|bull's-eye} {red cells|erythrocytes}"

teardrop-cells:
  name: Teardrop cells
  hpo: HP:0032563
  kind: routine-test
  background: {rate: 0.00021393953639176432, basis: derived}
  wordings:
    - dacrocytes
    - dacryocytes
    - tailed {red cells|erythrocytes}
    - "{teardrop|tear-drop|pear}-shaped {cells|red blood cells}"
    - "{teardrop|tear-drop|tear-shaped} {erythrocytes|RBCs|poikilocytes|red cells}"

tender-lymphadenopathy:
  name: Tender lymphadenopathy
  is_a: [lymphadenopathy]
  kind: sign
  background: 0.005
  wordings:
    - painful lymphadenopathy
    - "{tender|painful} {nodes|adenopathy}"

thrombosis-at-unusual-site:
  name: Thrombosis at unusual site
  kind: history
  background: 0.0003
  wordings:
    - splanchnic thrombosis
    - unusual site thrombosis

toxic-granulation:
  name: Toxic granulation
  kind: routine-test
  background: 0.002
  wordings:
    - Dohle bodies
    - toxic vacuolation
    - vacuolated neutrophils

transfusion-dependence:
  name: Transfusion dependence
  is_a: [blood-transfusion]
  kind: history
  background: 0.001
  wordings:
    - transfusion-dependent
    - transfusions every {month|weeks}
    - "{regular|frequent|repeated|chronic} transfusions"

vacuolated-marrow-precursors:
  name: Vacuolated marrow precursors
  kind: invasive
  background: 0.0001
  wordings:
    - "vacuoles {myeloid|erythroid} precursors"

villous-lymphocytes:
  name: Villous lymphocytes
  kind: routine-test
  background: 0.0001
  wordings:
    - lymphocytes polar villi
    - intrasinusoidal marrow infiltrate

waxing-waning-nodes:
  name: Lymph nodes that wax and wane
  is_a: [lymphadenopathy]
  kind: symptom
  background: 0.0005
  wordings:
    - waxing and waning {lymphadenopathy|nodes|lumps}
    - "{lumps|nodes} {come and go|grow and shrink}"
    - mass varied size
    - "nodes {varied|fluctuates} size"
    - swelling varied size
    - lump varied size

wet-purpura:
  name: Oral blood blisters
  is_a: [bleeding-tendency]
  kind: sign
  background: {rate: 0.00011421436324184127, basis: derived}
  wordings:
    - blood blisters
    - blood blisters mouth
    - blood-filled {blisters|bullae} {mouth|buccal|tongue}
    - wet purpura
    - "{buccal|oral|mucosal} hemorrhagic {bullae|blisters}"
