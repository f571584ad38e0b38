# yaml-language-server: $schema=../../schema/disease.json
name: Acinic cell carcinoma
synonyms: [acinic cell adenocarcinoma, salivary acinic cell carcinoma, acinic cell tumor]
mondo: MONDO:0006400
icd10cm: [C07]
expected: 0.0000015
ages: {"<15": 0.2, 15-44: 1, 45-64: 1.5, 65+: 1.3}
usual_ages: {from: 18, to: 79}
sexes: {male: 1, female: 1.5}
urgency: routine
course: chronic
broader: salivary-gland-tumor
findings:
  carcinoma-histology: 0.8
  chronic-inflammatory-infiltrate: 0.3
  circumscribed-mass: 0.7
  ck7-positive: 0.4
  clear-cells: 0.15
  course-days: 0.01
  course-months: 0.92
  course-weeks: 0.07
  cytokeratin-positive: 0.8
  distant-metastases: 0.03
  dog1-kit-positive: 0.8
  facial-swelling: 0.5
  facial-weakness: 0.08
  fdg-avid-lesion: 0.25
  granular-tumor-cells: 0.5
  heterogeneous-mass: 0.2
  high-mitotic-activity: 0.08
  infiltrative-mass: 0.2
  local-invasion: 0.2
  mobile-mass: 0.5
  neck-mass: 0.2
  nodal-metastases: 0.08
  nuclear-pleomorphism: 0.15
  oral-mass: 0.08
  painful-mass: 0.2
  painless-mass: 0.7
  palatal-mass: 0.02
  papillary-architecture: 0.12
  parotid-mass: 0.88
  perineural-invasion: 0.08
  restricted-diffusion: 0.12
  slow-growing-mass: 0.8
  solid-cystic-mass: 0.3
  tumor-necrosis: 0.06
  zymogen-granules: 0.92
