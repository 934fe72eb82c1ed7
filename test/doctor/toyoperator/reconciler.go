package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	ctrl "sigs.k8s.io/controller-runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/controller/controllerutil"
)

type reconciler struct{ client.Client }

func (r reconciler) Reconcile(ctx context.Context, request ctrl.Request) (ctrl.Result, error) {
	widget := object("Widget")
	if err := r.Get(ctx, request.NamespacedName, widget); err != nil {
		return ctrl.Result{}, client.IgnoreNotFound(err)
	}
	pause(ctx.Done())
	switch held := *group + "/cleanup"; {
	case *fail:
		return ctrl.Result{}, fmt.Errorf("the backend \x1b]0;owned\a refused %s and %s, and postgres://app:%s@db", *token, os.Getenv("BACKEND"), "read-at-run-time")
	case widget.GetDeletionTimestamp() != nil:
		controllerutil.RemoveFinalizer(widget, held)
		return ctrl.Result{}, r.Update(ctx, widget)
	case *finalizer && controllerutil.AddFinalizer(widget, held):
		return ctrl.Result{}, r.Update(ctx, widget)
	case *readSecrets && widget.GetName() == "culprit":
		if err := r.List(ctx, &corev1.SecretList{}); err != nil {
			return ctrl.Result{}, err
		}
	}
	if err := r.ensureChild(ctx, widget); err != nil {
		return ctrl.Result{}, err
	}
	return ctrl.Result{}, r.report(ctx, widget)
}

func (r reconciler) ensureChild(ctx context.Context, widget *unstructured.Unstructured) error {
	child := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: widget.GetNamespace(), Name: widget.GetName() + "-config", Labels: childLabel}}
	err := r.Get(ctx, client.ObjectKeyFromObject(child), child)
	if !apierrors.IsNotFound(err) {
		return err
	}
	return errors.Join(ctrl.SetControllerReference(widget, child, r.Scheme()), r.Create(ctx, child))
}

func (r reconciler) report(ctx context.Context, widget *unstructured.Unstructured) error {
	before := widget.DeepCopy()
	status := map[string]any{"observedGeneration": widget.GetGeneration(), "phase": "Ready"}
	if *spin {
		status["checked"] = time.Now().Format(time.RFC3339Nano)
	}
	widget.Object["status"] = status
	return r.Status().Patch(ctx, widget, client.MergeFrom(before))
}
