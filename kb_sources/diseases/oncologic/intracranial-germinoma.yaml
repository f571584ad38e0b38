# yaml-language-server: $schema=../../schema/disease.json
name: Intracranial germinoma
synonyms: [CNS germinoma, pineal germinoma, suprasellar germinoma, intracranial germ cell tumor]
mondo: MONDO:0002999
icd10cm: [C75.3]
expected: 0.000001
ages: {"<15": 2.5, 15-44: 1.6, 45-64: 0.05, 65+: 0.01}
usual_ages: {from: 8, to: 29}
sexes: {male: 3, female: 1}
urgency: urgent
course: chronic
broader: primary-brain-tumor
risks:
  asian-ancestry: 3
findings:
  bitemporal-hemianopia: 0.15
  blurred-vision: 0.25
  brain-mass: 0.9
  chronic-inflammatory-infiltrate: 0.35
  clear-cells: 0.3
  course-days: 0.05
  course-months: 0.7
  course-weeks: 0.25
  dilute-urine: 0.35
  diplopia: 0.25
  dog1-kit-positive: 0.85
  early-puberty: 0.07
  fatigue: 0.25
  germ-cell-histology: 0.85
  germ-cell-markers: 0.9
  headache: 0.55
  hemiparesis: 0.07
  hypernatremia: 0.15
  low-cortisol: 0.15
  low-gonadotropins: 0.25
  nausea: 0.35
  nocturia: 0.25
  papilledema: 0.25
  pineal-mass: 0.55
  pituitary-stalk-lesion: 0.35
  polydipsia: 0.45
  polyuria: 0.45
  restricted-diffusion: 0.4
  short-stature: 0.15
  suprasellar-mass: 0.45
  tumor-hcg: 0.25
  upgaze-palsy: 0.25
  urinary-frequency: 0.2
  ventriculomegaly: 0.45
  vomiting: 0.35
