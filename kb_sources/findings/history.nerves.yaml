# yaml-language-server: $schema=../schema/findings.json

consanguinity:
  name: Parental consanguinity
  kind: history
  background: 0.004
  wordings:
    - consanguineous
    - "parents {first|second} cousins"
    - "parents {blood relatives|first cousins}"

family-early-death:
  name: Death of a sibling in childhood
  kind: history
  background: 0.002
  wordings:
    - "{sibling|brother|sister} died {infancy|childhood|newborn}"

family-affected-males:
  name: Affected males on the mother's side
  kind: history
  background: 0.0005
  wordings:
    - "maternal {uncle|uncles} {affected|similar|died young}"
    - "X-linked {pattern|inheritance}"

family-epilepsy:
  name: Family history of epilepsy
  is_a: [family-neurologic-disease]
  kind: history
  background: 0.005
  wordings:
    - "family history of {seizures|febrile seizures}"

family-tremor:
  name: Shaking hands that run in the family
  is_a: [family-neurologic-disease]
  kind: history
  background: 0.003
  wordings:
    - familial tremor

family-movement-disorder:
  name: Family history of chorea or ataxia
  is_a: [family-neurologic-disease]
  kind: history
  background: 0.001
  wordings:
    - "family history of {Huntington|chorea|ataxia|involuntary movements}"

family-neuromuscular-disease:
  name: Family history of muscle or nerve disease
  is_a: [family-neurologic-disease]
  kind: history
  background: 0.001
  wordings:
    - "family history of {muscular dystrophy|neuropathy|high arches|muscle weakness}"

family-substance-use:
  name: Family history of addiction
  kind: history
  background: 0.02
  wordings:
    - "family history of {alcoholism|substance abuse}"

family-breast-ovarian-cancer:
  name: Family history of breast or ovarian cancer
  is_a: [family-cancer]
  kind: history
  background: 0.015
  wordings:
    - family history of breast cancer
    - family history of ovarian cancer

family-skin-cancer:
  name: Family history of skin cancer
  is_a: [family-cancer]
  kind: history
  background: 0.004
  wordings:
    - familial melanoma

family-hearing-loss:
  name: Family history of hearing loss
  kind: history
  background: 0.005
  wordings:
    - family history of deafness

family-eye-disease:
  name: Family history of glaucoma or blindness
  kind: history
  background: 0.008
  wordings:
    - "family history of {glaucoma|blindness|macular degeneration|retinoblastoma}"

family-immunodeficiency:
  name: Family history of immunodeficiency
  kind: history
  background: 0.0003
  wordings:
    - family history of recurrent infections

family-skeletal-disorder:
  name: Family history of a skeletal disorder
  kind: history
  background: 0.003
  wordings:
    - family history of scoliosis
    - family history of hip dysplasia
    - family history of bunions
    - family history of dwarfism

family-high-cholesterol:
  name: Family history of high cholesterol
  kind: history
  background: 0.01
  wordings:
    - "family history of {hypercholesterolemia|hyperlipidemia}"

family-anesthetic-reaction:
  name: Family history of a reaction to anesthesia
  kind: history
  background: 0.0002
  wordings:
    - family history of malignant hyperthermia

family-developmental-disorder:
  name: Family history of a developmental disorder
  kind: history
  background: 0.005
  wordings:
    - "family history of {autism|ADHD|intellectual disability|tics}"

family-hair-loss:
  name: Family history of baldness
  kind: history
  background: 0.01
  wordings:
    - family history of hair loss

known-breast-cancer:
  name: History of breast cancer
  is_a: [known-cancer]
  kind: history
  background: 0.008
  wordings:
    - history of breast carcinoma
    - mastectomy
    - lumpectomy

known-prostate-cancer:
  name: History of prostate cancer
  is_a: [known-cancer]
  kind: history
  background: 0.006
  wordings:
    - prostatectomy

known-colorectal-cancer:
  name: History of colorectal cancer
  is_a: [known-cancer]
  kind: history
  background: 0.004
  wordings:
    - "history of {colon|rectal} cancer"

known-gynecologic-cancer:
  name: History of gynecologic cancer
  is_a: [known-cancer]
  kind: history
  background: 0.003
  wordings:
    - "history of {ovarian|cervical|endometrial} cancer"

known-melanoma:
  name: Previously excised melanoma
  is_a: [known-cancer, known-skin-cancer]
  kind: history
  background: 0.002
  wordings:
    - melanoma excised

known-skin-cancer:
  name: History of skin cancer
  kind: history
  background: 0.008
  wordings:
    - "history of {basal cell carcinoma|actinic keratoses}"

known-kidney-or-bladder-cancer:
  name: History of kidney or bladder cancer
  is_a: [known-cancer]
  kind: history
  background: 0.002
  wordings:
    - "history of {renal cell carcinoma|bladder cancer}"

known-head-neck-cancer:
  name: History of head and neck cancer
  is_a: [known-cancer]
  kind: history
  background: 0.001
  wordings:
    - "history of {laryngeal|oral|nasopharyngeal} {cancer|carcinoma}"

known-upper-gi-cancer:
  name: History of upper digestive cancer
  is_a: [known-cancer]
  kind: history
  background: 0.002
  wordings:
    - "history of {gastric|pancreatic|esophageal} cancer"

known-metastatic-cancer:
  name: Known metastatic cancer
  is_a: [known-cancer]
  kind: history
  background: 0.004
  wordings:
    - "stage IV {cancer|carcinoma}"
    - history of metastatic
    - advanced cancer

known-myeloma:
  name: Known myeloma or gammopathy
  is_a: [known-blood-cancer]
  kind: history
  background: 0.001
  wordings:
    - history of MGUS
    - history of myeloma

prior-stem-cell-transplant:
  name: Recipient of stem cells
  is_a: [prior-transplant]
  kind: history
  background: 0.0005
  wordings:
    - "{bone marrow|hematopoietic|allogeneic} {transplant|transplantation}"
    - HSCT

prior-kidney-transplant:
  name: Kidney transplant recipient
  is_a: [prior-transplant]
  kind: history
  background: 0.001
  wordings:
    - "renal {allograft|transplant recipient}"

known-parkinson-disease:
  name: Known Parkinson disease
  kind: history
  background: 0.004
  wordings:
    - history of Parkinson

known-neuromuscular-disease:
  name: Known neuromuscular disease
  kind: history
  background: 0.001
  wordings:
    - "history of {myasthenia gravis|muscular dystrophy|polio}"
    - history of amyotrophic lateral sclerosis

known-neuropathy:
  name: Known peripheral neuropathy
  kind: history
  background: 0.01
  wordings:
    - history of neuropathy
    - known diabetic neuropathy

known-spinal-cord-injury:
  name: Known spinal cord injury
  kind: history
  background: 0.001
  wordings:
    - history of spina bifida

known-cerebral-palsy:
  name: Known cerebral palsy
  kind: history
  background: 0.001
  wordings:
    - history of cerebral palsy

prior-brain-injury:
  name: Earlier brain injury or infection
  kind: history
  background: 0.004
  wordings:
    - "{remote|childhood} head {injury|trauma}"
    - history of encephalitis

prior-febrile-seizures:
  name: Febrile seizures in childhood
  kind: history
  background: 0.002
  wordings:
    - "history of febrile {seizures|convulsions}"

prior-neurosurgery:
  name: Previous brain surgery
  kind: history
  background: 0.002
  wordings:
    - craniotomy
    - history of neurosurgery

csf-shunt:
  name: Ventricular shunt
  kind: history
  background: 0.0005
  wordings:
    - "{VP|ventriculoperitoneal} shunt"

prior-spine-surgery:
  name: Previous spine surgery
  kind: history
  background: 0.006
  wordings:
    - laminectomy
    - discectomy
    - "{spinal|lumbar|cervical} fusion"

known-spine-degeneration:
  name: Known degenerative spine disease
  kind: history
  background: 0.015
  wordings:
    - "history of {degenerative disc disease|herniated disc|spinal stenosis}"
    - chronic back problems

prior-joint-injury:
  name: Earlier injury of the same joint
  kind: history
  background: 0.01
  wordings:
    - "{previous|prior|recurrent} {sprains|dislocations}"
    - "{old|previous} {knee|ankle|shoulder|elbow} injury"

recent-fracture:
  name: Recent fracture or cast
  kind: history
  background: 0.003
  wordings:
    - "{after|following} {fracture|cast removal}"
    - intramedullary nailing
    - "recently broke {wrist|leg|arm}"

prior-neck-surgery:
  name: Previous neck surgery
  kind: history
  background: 0.003
  wordings:
    - parathyroidectomy
    - neck dissection
    - carotid endarterectomy

prior-pelvic-surgery:
  name: Previous pelvic surgery
  is_a: [prior-abdominal-surgery]
  kind: history
  background: 0.01
  wordings:
    - gynecologic surgery
    - pelvic surgery

pelvic-radiation:
  name: Previous radiation to the pelvis
  is_a: [radiation-therapy]
  kind: history
  background: 0.001
  wordings:
    - "{pelvic|prostate} {radiation|radiotherapy}"
    - brachytherapy

prior-aortic-graft:
  name: Previous aortic or vascular graft
  kind: history
  background: 0.001
  wordings:
    - "aortic {graft|stent graft|endograft}"
    - EVAR
    - "{femoral|aortobifemoral} bypass"

prior-coronary-stent:
  name: Earlier stenting of the heart
  is_a: [known-coronary-disease]
  kind: history
  background: 0.015
  wordings:
    - "{drug-eluting|cardiac} stent"

prior-node-dissection:
  name: Previous lymph node dissection
  kind: history
  background: 0.002
  wordings:
    - "{axillary|inguinal} {dissection|clearance}"
    - lymphadenectomy

prior-lung-surgery:
  name: Previous lung or esophageal surgery
  kind: history
  background: 0.001
  wordings:
    - "{pneumonectomy|thoracotomy|esophagectomy}"
    - "lung {resection|lobectomy}"

prior-tonsillectomy:
  name: Previous tonsillectomy
  kind: history
  background: 0.02
  wordings:
    - tonsils removed
    - adenoidectomy

known-congenital-heart-disease:
  name: Known congenital heart defect
  is_a: [known-valve-disease]
  kind: history
  background: 0.002
  wordings:
    - "history of {VSD|ASD|tetralogy}"
    - hole in heart
    - Fontan

known-cardiomyopathy:
  name: Known cardiomyopathy
  kind: history
  background: 0.004
  wordings:
    - history of cardiomyopathy

prior-endocarditis:
  name: Earlier episode of infective endocarditis
  kind: history
  background: 0.0005
  wordings:
    - previously treated endocarditis

known-interstitial-lung-disease:
  name: Known interstitial lung disease
  kind: history
  background: 0.002
  wordings:
    - history of pulmonary fibrosis

known-bronchiectasis:
  name: Known bronchiectasis
  kind: history
  background: 0.001
  wordings:
    - history of bronchiectasis

prior-pneumothorax:
  name: History of pneumothorax
  kind: history
  background: 0.0005
  wordings:
    - previous collapsed lung

known-endometriosis:
  name: Known endometriosis
  kind: history
  background: 0.003
  wordings:
    - history of endometriosis

known-polycystic-ovaries:
  name: Known polycystic ovary syndrome
  kind: history
  background: 0.004
  wordings:
    - history of PCOS

known-fibroids:
  name: Known uterine fibroids
  kind: history
  background: 0.004
  wordings:
    - history of fibroids

known-hernia:
  name: Known hernia
  kind: history
  background: 0.004
  wordings:
    - "history of {inguinal|umbilical|ventral} hernia"

known-hemorrhoids:
  name: Known hemorrhoids
  kind: history
  background: 0.008
  wordings:
    - history of hemorrhoids

known-sclerosing-cholangitis:
  name: Known sclerosing cholangitis
  is_a: [known-liver-disease]
  kind: history
  background: 0.0002
  wordings:
    - "history of {PSC|primary sclerosing cholangitis}"

known-adrenal-insufficiency:
  name: Known adrenal insufficiency
  kind: history
  background: 0.0005
  wordings:
    - history of Addison disease

known-bleeding-disorder:
  name: Known bleeding disorder
  kind: history
  background: 0.001
  wordings:
    - "history of {hemophilia|von Willebrand}"
    - hemophiliac

known-thalassemia:
  name: Known thalassemia or chronic hemolysis
  is_a: [known-anemia]
  kind: history
  background: 0.001
  wordings:
    - history of thalassemia
    - history of spherocytosis
    - history of hemolytic anemia

known-antiphospholipid-syndrome:
  name: Known antiphospholipid syndrome
  is_a: [known-thrombophilia]
  kind: history
  background: 0.0005
  wordings:
    - history of antiphospholipid

known-vasculitis:
  name: Known vasculitis
  is_a: [known-autoimmune-disease]
  kind: history
  background: 0.0005
  wordings:
    - "history of {vasculitis|Behcet|giant cell arteritis}"

known-eczema:
  name: History of eczema
  is_a: [known-atopy]
  kind: history
  background: 0.015
  wordings:
    - history of atopic dermatitis

known-food-allergy:
  name: Known food or sting allergy
  is_a: [known-atopy]
  kind: history
  background: 0.01
  wordings:
    - "{peanut|nut|shellfish|egg|bee} allergy"
    - carries EpiPen
    - previous anaphylaxis

known-glaucoma:
  name: Known glaucoma
  kind: history
  background: 0.008
  wordings:
    - history of glaucoma

known-hpv:
  name: History of papillomavirus infection
  is_a: [prior-sexually-transmitted-infection]
  kind: history
  background: 0.003
  wordings:
    - history of HPV
    - history of cervical dysplasia
    - history of genital warts

prior-cold-sores:
  name: History of cold sores
  kind: history
  background: 0.01
  wordings:
    - "history of {herpes|HSV}"
    - recurrent fever blisters

recent-covid:
  name: Recent COVID-19
  is_a: [recent-viral-illness]
  kind: history
  background: 0.005
  wordings:
    - "{after|following|recovered} {COVID|SARS-CoV-2 infection}"
    - post-COVID

recent-viral-illness:
  name: Antecedent viral infection
  is_a: [recent-infection]
  kind: history
  background: 0.015
  wordings:
    - preceding febrile illness
    - antecedent viral illness
    - antecedent febrile illness
    - "recently had {virus|chickenpox}"
    - preceding viral illness

recent-myocardial-infarction:
  name: Myocardial infarction in the last weeks
  is_a: [prior-myocardial-infarction]
  kind: history
  background: 0.001
  wordings:
    - "{days|weeks} after {myocardial infarction|heart attack|STEMI}"

known-ptsd:
  name: Known post-traumatic stress disorder
  is_a: [known-anxiety]
  kind: history
  background: 0.006
  wordings:
    - history of PTSD

known-adhd:
  name: Known attention deficit disorder
  kind: history
  background: 0.01
  wordings:
    - history of ADHD

known-autism:
  name: Known autism
  kind: history
  background: 0.003
  wordings:
    - history of autism
    - "autistic {child|boy|girl}"

known-personality-disorder:
  name: Known personality disorder
  kind: history
  background: 0.003
  wordings:
    - "history of {borderline|antisocial} personality"

prior-psychiatric-admission:
  name: Previous psychiatric admission
  kind: history
  background: 0.005
  wordings:
    - "psychiatric {hospitalization|hospitalizations}"
    - inpatient psychiatric

childhood-adversity:
  name: Abuse or neglect in childhood
  kind: history
  background: 0.01
  wordings:
    - "childhood {abuse|trauma|neglect}"
    - "{sexually|physically} abused"
    - foster care

frailty:
  name: Frailty
  kind: history
  background: 0.015
  wordings:
    - frail
    - deconditioned
