# yaml-language-server: $schema=../../schema/disease.json
name: Sebaceous carcinoma
synonyms: [sebaceous gland carcinoma, meibomian gland carcinoma, sebaceous cell carcinoma]
mondo: MONDO:0006962
icd10cm: [C44.13]
expected: 0.000002
ages: {"<15": 0.01, 15-44: 0.15, 45-64: 1, 65+: 3.5}
usual_ages: {from: 47, to: 89}
urgency: urgent
course: chronic
findings:
  androgen-receptor-positive: 0.65
  bleeding-skin-lesion: 0.2
  carcinoma-histology: 0.85
  clear-cells: 0.4
  comedonecrosis: 0.3
  course-days: 0.01
  course-months: 0.87
  course-weeks: 0.12
  cytokeratin-positive: 0.65
  distant-metastases: 0.04
  ema-positive: 0.75
  enlarging-skin-lesion: 0.75
  eye-irritation: 0.2
  fdg-avid-lesion: 0.08
  heterogeneous-mass: 0.2
  high-mitotic-activity: 0.65
  infiltrative-mass: 0.2
  local-invasion: 0.2
  mismatch-repair-deficiency: 0.2
  nodal-metastases: 0.1
  nuclear-pleomorphism: 0.65
  painless-eyelid-lump: 0.5
  painless-mass: 0.65
  preauricular-lymphadenopathy: 0.1
  sebaceous-differentiation: 0.95
  skin-nodule: 0.5
  sun-exposed-site-lesion: 0.65
  tumor-necrosis: 0.15
  ulcerated-skin-lesion: 0.3
  unilateral-eyelid-swelling: 0.3
  unilateral-red-eye: 0.1
