// input cotangent: normal 0 1
// input logits: normal 0 3
// input labels: whole 0 129
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<11xf32>, %arg1: tensor<11x130xf32>, %arg2: tensor<11xi32>) -> (tensor<11x130xf32> {jax.result_info = "result[0]"}) {
    %0 = call @_one_hot(%arg2) : (tensor<11xi32>) -> tensor<11x130xf32>
    %cst = stablehlo.constant dense<0.899999976> : tensor<f32>
    %1 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<11x130xf32>
    %2 = stablehlo.multiply %0, %1 : tensor<11x130xf32>
    %cst_0 = stablehlo.constant dense<7.6923077E-4> : tensor<f32>
    %3 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<11x130xf32>
    %4 = stablehlo.add %2, %3 : tensor<11x130xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %5 = stablehlo.reduce(%arg1 init: %cst_1) applies stablehlo.maximum across dimensions = [1] : (tensor<11x130xf32>, tensor<f32>) -> tensor<11xf32>
    %6 = stablehlo.reshape %5 : (tensor<11xf32>) -> tensor<11x1xf32>
    %7 = stablehlo.broadcast_in_dim %6, dims = [0, 1] : (tensor<11x1xf32>) -> tensor<11x130xf32>
    %8 = stablehlo.compare EQ, %arg1, %7, FLOAT : (tensor<11x130xf32>, tensor<11x130xf32>) -> tensor<11x130xi1>
    %9 = stablehlo.convert %8 : (tensor<11x130xi1>) -> tensor<11x130xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.reduce(%9 init: %cst_2) applies stablehlo.add across dimensions = [1] : (tensor<11x130xf32>, tensor<f32>) -> tensor<11xf32>
    %cst_3 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %11 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %12 = stablehlo.maximum %11, %5 : tensor<11xf32>
    %13 = stablehlo.compare EQ, %5, %12, FLOAT : (tensor<11xf32>, tensor<11xf32>) -> tensor<11xi1>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %14 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %16 = stablehlo.select %13, %14, %15 : tensor<11xi1>, tensor<11xf32>
    %cst_6 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %17 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %18 = stablehlo.compare EQ, %17, %12, FLOAT : (tensor<11xf32>, tensor<11xf32>) -> tensor<11xi1>
    %cst_7 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %19 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %21 = stablehlo.select %18, %19, %20 : tensor<11xi1>, tensor<11xf32>
    %22 = stablehlo.divide %16, %21 : tensor<11xf32>
    %23 = stablehlo.is_finite %12 : (tensor<11xf32>) -> tensor<11xi1>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %24 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %25 = stablehlo.select %23, %12, %24 : tensor<11xi1>, tensor<11xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %26 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %27 = stablehlo.broadcast_in_dim %25, dims = [0] : (tensor<11xf32>) -> tensor<11x1xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [0, 1] : (tensor<11x1xf32>) -> tensor<11x130xf32>
    %29 = stablehlo.subtract %arg1, %28 : tensor<11x130xf32>
    %30 = stablehlo.exponential %29 : tensor<11x130xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %31 = stablehlo.reduce(%30 init: %cst_11) applies stablehlo.add across dimensions = [1] : (tensor<11x130xf32>, tensor<f32>) -> tensor<11xf32>
    %32 = stablehlo.sign %31 : tensor<11xf32>
    %33 = stablehlo.abs %31 : tensor<11xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %34 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %35 = stablehlo.compare GE, %31, %34, FLOAT : (tensor<11xf32>, tensor<11xf32>) -> tensor<11xi1>
    %36 = stablehlo.log %33 : tensor<11xf32>
    %37 = stablehlo.add %36, %25 : tensor<11xf32>
    %38 = stablehlo.multiply %4, %arg1 : tensor<11x130xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %39 = stablehlo.reduce(%38 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<11x130xf32>, tensor<f32>) -> tensor<11xf32>
    %40 = stablehlo.subtract %37, %39 : tensor<11xf32>
    %41 = stablehlo.multiply %37, %37 : tensor<11xf32>
    %cst_14 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %42 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %43 = stablehlo.multiply %42, %37 : tensor<11xf32>
    %cst_15 = stablehlo.constant dense<0.00999999977> : tensor<f32>
    %44 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %45 = stablehlo.multiply %44, %41 : tensor<11xf32>
    %46 = stablehlo.add %40, %45 : tensor<11xf32>
    %cst_16 = stablehlo.constant dense<0.00999999977> : tensor<f32>
    %47 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %48 = stablehlo.multiply %47, %arg0 : tensor<11xf32>
    %49 = stablehlo.multiply %48, %43 : tensor<11xf32>
    %50 = stablehlo.negate %arg0 : tensor<11xf32>
    %51 = stablehlo.add %49, %arg0 : tensor<11xf32>
    %52 = stablehlo.broadcast_in_dim %50, dims = [0] : (tensor<11xf32>) -> tensor<11x130xf32>
    %53 = stablehlo.multiply %4, %52 : tensor<11x130xf32>
    %54 = stablehlo.divide %51, %33 : tensor<11xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %55 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %56 = stablehlo.select %35, %55, %54 : tensor<11xi1>, tensor<11xf32>
    %57 = stablehlo.select %35, %54, %55 : tensor<11xi1>, tensor<11xf32>
    %58 = stablehlo.negate %56 : tensor<11xf32>
    %59 = stablehlo.add %57, %58 : tensor<11xf32>
    %60 = stablehlo.broadcast_in_dim %59, dims = [0] : (tensor<11xf32>) -> tensor<11x130xf32>
    %61 = stablehlo.multiply %60, %30 : tensor<11x130xf32>
    %62 = stablehlo.add %53, %61 : tensor<11x130xf32>
    %c = stablehlo.constant dense<false> : tensor<i1>
    %63 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<11xi1>
    return %62 : tensor<11x130xf32>
  }
  func.func private @_one_hot(%arg0: tensor<11xi32>) -> tensor<11x130xf32> {
    %0 = stablehlo.broadcast_in_dim %arg0, dims = [0] : (tensor<11xi32>) -> tensor<11x1xi32>
    %1 = stablehlo.iota dim = 1 : tensor<1x130xi32>
    %2 = stablehlo.broadcast_in_dim %0, dims = [0, 1] : (tensor<11x1xi32>) -> tensor<11x130xi32>
    %3 = stablehlo.broadcast_in_dim %1, dims = [0, 1] : (tensor<1x130xi32>) -> tensor<11x130xi32>
    %4 = stablehlo.compare EQ, %2, %3, SIGNED : (tensor<11x130xi32>, tensor<11x130xi32>) -> tensor<11x130xi1>
    %5 = stablehlo.convert %4 : (tensor<11x130xi1>) -> tensor<11x130xf32>
    return %5 : tensor<11x130xf32>
  }
}
