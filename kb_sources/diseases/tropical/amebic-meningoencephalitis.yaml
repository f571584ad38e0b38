# yaml-language-server: $schema=../../schema/disease.json
name: Amebic meningoencephalitis
synonyms: [primary amebic meningoencephalitis, granulomatous amebic encephalitis, Naegleria infection, Balamuthia encephalitis]
icd10cm: [B60.2]
expected: 0.0000002
ages: {"<15": 2, 15-44: 1.2, 45-64: 0.7, 65+: 0.5}
usual_ages: {from: 5, to: 58}
sexes: {male: 2.5, female: 1}
urgency: emergency
course: acute
risks:
  freshwater-exposure: 20
  known-immunocompromise: 4
findings:
  altered-mental-status: 0.85
  altered-taste: 0.05
  anorexia: 0.3
  anosmia: 0.05
  antibiotic-failure: 0.7
  cerebral-edema: 0.55
  chills: 0.26
  coma: 0.55
  course-days: 0.5
  course-hours: 0.2
  course-months: 0.08
  course-weeks: 0.22
  cranial-nerve-palsy: 0.2
  csf-high-pressure: 0.55
  csf-high-protein: 0.85
  csf-low-glucose: 0.7
  csf-neutrophilic: 0.45
  csf-pleocytosis: 0.85
  csf-red-cells: 0.45
  fatigue: 0.38
  fever: 0.85
  free-living-amebae: 0.92
  granulomatous-inflammation: 0.2
  headache: 0.85
  hemiparesis: 0.2
  leukocytosis: 0.55
  malaise: 0.42
  meningeal-enhancement: 0.35
  multiple-brain-lesions: 0.35
  myalgia: 0.14
  nausea: 0.55
  neck-stiffness: 0.45
  photophobia: 0.2
  rapid-progression: 0.7
  ring-enhancing-lesion: 0.35
  seizure: 0.45
  sweating: 0.15
  vomiting: 0.55
