# yaml-language-server: $schema=../../schema/disease.json
name: Oral submucous fibrosis
synonyms: [OSMF, oral submucosal fibrosis, submucous fibrosis of the mouth]
mondo: MONDO:0018166
icd10cm: [K13.5]
expected: 0.000001
ages: {"<15": 0.15, 15-44: 2, 45-64: 1, 65+: 0.3}
usual_ages: {from: 16, to: 62}
sexes: {male: 3, female: 1}
urgency: routine
course: chronic
causes:
  oral-squamous-cell-carcinoma: 0.06
risks:
  smoking: 2
  south-asia-stay: 10
findings:
  altered-taste: 0.15
  anemia: 0.25
  areca-nut-use: 0.9
  burning-mouth: 0.8
  chronic-inflammatory-infiltrate: 0.4
  course-months: 0.96
  course-weeks: 0.04
  dense-collagen-stroma: 0.55
  dental-calculus: 0.25
  dry-mouth: 0.3
  dysphagia: 0.15
  epithelial-dysplasia: 0.15
  glossitis: 0.25
  hyperkeratosis-histology: 0.22
  mouth-pain: 0.3
  mucosal-hyperpigmentation: 0.15
  oral-fibrous-bands: 0.88
  oral-ulcers: 0.3
  oral-vesicles: 0.15
  oral-white-patch: 0.45
  painful-chewing: 0.35
  poor-dentition: 0.35
  progressive-course: 0.65
  tethered-tongue: 0.2
  trismus: 0.9
  weight-loss: 0.1
