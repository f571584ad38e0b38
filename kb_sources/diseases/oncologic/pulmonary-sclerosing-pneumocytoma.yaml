# yaml-language-server: $schema=../../schema/disease.json
name: Pulmonary sclerosing pneumocytoma
synonyms: [sclerosing pneumocytoma, pulmonary sclerosing hemangioma, sclerosing hemangioma of the lung]
mondo: MONDO:0006280
icd10cm: [D14.3]
expected: 0.000001
ages: {"<15": 0.05, 15-44: 1, 45-64: 1.8, 65+: 0.8}
usual_ages: {from: 25, to: 71}
sexes: {male: 1, female: 5}
urgency: routine
course: chronic
risks:
  asian-ancestry: 4
findings:
  bland-cytology: 0.75
  calcified-mass: 0.12
  chest-pain: 0.12
  circumscribed-mass: 0.88
  ck7-positive: 0.5
  cough: 0.3
  course-days: 0.05
  course-months: 0.75
  course-weeks: 0.2
  cytokeratin-positive: 0.7
  dyspnea: 0.08
  ema-positive: 0.88
  fdg-avid-lesion: 0.5
  foamy-histiocytes: 0.3
  hemoptysis: 0.12
  hemosiderin-laden-tissue: 0.3
  heterogeneous-mass: 0.2
  hormone-receptor-positive: 0.25
  hypervascular-mass: 0.3
  incidental-presentation: 0.65
  lung-halo-sign: 0.12
  lung-mass: 0.3
  lung-nodule: 0.75
  papillary-architecture: 0.5
  productive-cough: 0.12
  sclerosing-pneumocytes: 0.92
  slow-growing-mass: 0.3
  ttf-1-positive: 0.92
  vimentin-positive: 0.5
