# yaml-language-server: $schema=../schema/findings.json

pancytopenia:
  name: Pancytopenia
  is_a: [anemia, leukopenia, thrombocytopenia]
  kind: routine-test
  background: 0.002
  wordings:
    - pancytopenic
    - trilineage cytopenia
    - all three cell lines low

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

marked-eosinophilia:
  name: "Eosinophil count of 1,500 or more"
  is_a: [eosinophilia]
  kind: routine-test
  background: 0.001
  measured:
    eosinophils: [{from: 1500}]
  wordings:
    - "{marked|severe|profound} eosinophilia"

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

marked-ldh:
  name: "Lactate dehydrogenase of 1,000 U/L or more"
  is_a: [high-ldh]
  kind: routine-test
  background: 0.002
  measured:
    ldh: [{from: 1000}]
  wordings:
    - markedly elevated LDH

monocytopenia:
  name: Monocytopenia
  kind: routine-test
  background: 0.0005
  wordings:
    - "{absent|low} monocytes"

small-platelets:
  name: Small platelets
  kind: routine-test
  background: 0.0001
  wordings:
    - microthrombocytopenia
    - "low {MPV|mean platelet volume}"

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

pappenheimer-bodies:
  name: Pappenheimer bodies
  kind: routine-test
  background: 0.0002
  wordings:
    - siderocytes
    - dimorphic red cells

giant-leukocyte-granules:
  name: Giant leukocyte granules
  kind: routine-test
  background: 0.0001
  wordings:
    - "giant {cytoplasmic|azurophilic|lysosomal} granules"
    - giant granules neutrophils

hairy-cells:
  name: Lymphocytes with hairy projections
  kind: routine-test
  background: 0.0001
  wordings:
    - "hairy {cells|projections}"
    - "{TRAP|tartrate-resistant acid phosphatase} positive"
    - CD103
    - annexin A1

flower-cells:
  name: Flower cells
  kind: routine-test
  background: 0.0001
  wordings:
    - "{cloverleaf|flower-like|polylobated} {lymphocytes|nuclei}"

sezary-cells:
  name: Cerebriform lymphocytes
  kind: routine-test
  background: 0.0001
  wordings:
    - Sezary cells
    - cerebriform nuclei

abnormal-promyelocytes:
  name: Leukemic promyelocytes
  is_a: [myeloblasts]
  kind: routine-test
  background: 0.0001
  wordings:
    - bundles Auer rods
    - abnormal promyelocytes
    - hypergranular promyelocytes

abnormal-free-light-chains:
  name: Abnormal serum free light chain ratio
  kind: routine-test
  background: 0.001
  wordings:
    - "{elevated|abnormal|skewed} {kappa|lambda} {ratio|light chains}"
    - abnormal FLC ratio

high-beta-2-microglobulin:
  name: Elevated beta-2 microglobulin
  kind: routine-test
  background: 0.001
  wordings:
    - "{elevated|high|raised} {β2|beta-2|B2} microglobulin"

factor-8-inhibitor:
  name: Factor VIII inhibitor
  kind: routine-test
  background: 0.0001
  wordings:
    - "Bethesda {units|titer|assay}"
    - "{FVIII|factor VIII} {inhibitor|autoantibodies}"

low-factor-10:
  name: Low factor X activity
  kind: routine-test
  background: 0.0001
  wordings:
    - factor X deficiency

low-protein-c:
  name: Low protein c
  kind: routine-test
  background: 0.0002
  wordings:
    - "{reduced|decreased|deficient} protein C activity"

low-protein-s:
  name: Low protein s
  kind: routine-test
  background: 0.0002
  wordings:
    - "{reduced|decreased|deficient} protein S activity"

low-antithrombin:
  name: Low antithrombin
  kind: routine-test
  background: 0.0002
  wordings:
    - "reduced antithrombin"
    - "decreased antithrombin"
    - antithrombin deficiency

activated-protein-c-resistance:
  name: Activated protein c resistance
  kind: routine-test
  background: 0.001
  wordings:
    - APC resistance
    - "{Leiden|F5} {mutation|heterozygous|homozygous}"
    - R506Q
    - G1691A

absent-platelet-aggregation:
  name: Absent platelet aggregation
  kind: routine-test
  background: 0.0001
  wordings:
    - "{impaired|reduced|absent} aggregation {ADP|collagen|epinephrine}"
    - "{absent|reduced} {GPIIb|CD41|CD61}"
    - ITGA2B
    - ITGB3

incompatible-crossmatch:
  name: Incompatible crossmatch
  kind: routine-test
  background: 0.0001
  wordings:
    - ABO mismatch
    - wrong blood transfused

red-cell-alloantibodies:
  name: Red cell alloantibodies
  kind: routine-test
  background: 0.0005
  wordings:
    - "{anti-D|anti-Kell|anti-Kidd} antibodies"
    - "positive indirect {Coombs|antiglobulin}"
    - alloimmunization

complement-only-coombs:
  name: Antiglobulin test positive for C3 alone
  is_a: [positive-coombs]
  kind: routine-test
  background: 0.0002
  wordings:
    - "{DAT|Coombs} positive C3d"

hemoglobinemia:
  name: Hemoglobinemia
  kind: routine-test
  background: 0.0002
  wordings:
    - pink plasma
    - elevated plasma free hemoglobin

high-erythrocyte-ada:
  name: Elevated erythrocyte adenosine deaminase
  kind: routine-test
  background: 0.0001
  wordings:
    - elevated eADA

chromosomal-breakage:
  name: Chromosomal breakage
  kind: routine-test
  background: 0.0001
  wordings:
    - "{diepoxybutane|mitomycin C} {test|breakage}"
    - DEB breakage
    - increased chromosome breaks
    - radial figures

thrombosis-at-unusual-site:
  name: Thrombosis at unusual site
  kind: history
  background: 0.0003
  wordings:
    - splanchnic thrombosis
    - unusual site thrombosis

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

bleeding-since-childhood:
  name: Bleeding since childhood
  is_a: [bleeding-tendency, symptoms-since-childhood]
  kind: history
  background: 0.0005
  wordings:
    - "lifelong {bleeding|bruising}"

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

hard-fixed-lymph-nodes:
  name: Hard fixed lymph nodes
  is_a: [lymphadenopathy, hard-fixed-mass]
  kind: sign
  background: 0.0005
  wordings:
    - "{hard|fixed|stony} lymph nodes"

hemophagocytosis:
  name: Hemophagocytosis
  kind: invasive
  background: 0.0001
  wordings:
    - "hemophagocytic {histiocytes|macrophages}"
    - "macrophages engulfing {erythrocytes|blood cells}"
    - erythrophagocytosis

absent-erythroid-precursors:
  name: Absent erythroid precursors
  kind: invasive
  background: 0.0001
  wordings:
    - "erythroid {hypoplasia|aplasia}"
    - erythroblastopenia
    - "{paucity|reduced} erythroid precursors"

myeloid-maturation-arrest:
  name: Myeloid maturation arrest
  kind: invasive
  background: 0.0001
  wordings:
    - "granulocytic {hypoplasia|maturation arrest}"
    - "absent {myeloid|granulocyte} precursors"

vacuolated-marrow-precursors:
  name: Vacuolated marrow precursors
  kind: invasive
  background: 0.0001
  wordings:
    - "vacuoles {myeloid|erythroid} precursors"

marrow-infiltration:
  name: Tumor cells in the bone marrow
  kind: invasive
  background: 0.0003
  wordings:
    - "bone marrow {involvement|infiltration|metastases}"

mast-cell-aggregates:
  name: Mast cell aggregates
  kind: invasive
  background: 0.0001
  wordings:
    - spindle-shaped mast cells
    - "mast cell {infiltrate|clusters}"
    - CD25 mast cells
    - tryptase-positive cells

gaucher-cells:
  name: Gaucher cells
  kind: invasive
  background: 0.0001
  wordings:
    - "{crumpled|wrinkled} {tissue |}paper {cytoplasm|macrophages}"

marrow-foam-cells:
  name: Foam cells in the marrow
  kind: invasive
  background: 0.0001
  wordings:
    - sea-blue histiocytes
    - Niemann-Pick cells

large-granular-lymphocytes:
  name: Large granular lymphocytes
  kind: routine-test
  background: 0.0001
  wordings:
    - LGLs
    - CD57 positive

villous-lymphocytes:
  name: Villous lymphocytes
  kind: routine-test
  background: 0.0001
  wordings:
    - lymphocytes polar villi
    - intrasinusoidal marrow infiltrate
