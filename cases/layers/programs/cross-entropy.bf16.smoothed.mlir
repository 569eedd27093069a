// input logits: normal 0 3
// input labels: whole 0 129
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<11x130xbf16>, %arg1: tensor<11xi32>) -> (tensor<11xf32> {jax.result_info = "result"}) {
    %0 = stablehlo.convert %arg0 : (tensor<11x130xbf16>) -> tensor<11x130xf32>
    %1 = call @_one_hot(%arg1) : (tensor<11xi32>) -> tensor<11x130xf32>
    %cst = stablehlo.constant dense<0.899999976> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<11x130xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<11x130xf32>
    %cst_0 = stablehlo.constant dense<7.6923077E-4> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<11x130xf32>
    %5 = stablehlo.add %3, %4 : tensor<11x130xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %6 = stablehlo.reduce(%0 init: %cst_1) applies stablehlo.maximum across dimensions = [1] : (tensor<11x130xf32>, tensor<f32>) -> tensor<11xf32>
    %cst_2 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %8 = stablehlo.maximum %7, %6 : tensor<11xf32>
    %9 = stablehlo.is_finite %8 : (tensor<11xf32>) -> tensor<11xi1>
    %cst_3 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %11 = stablehlo.select %9, %8, %10 : tensor<11xi1>, tensor<11xf32>
    %12 = stablehlo.broadcast_in_dim %11, dims = [0] : (tensor<11xf32>) -> tensor<11x1xf32>
    %13 = stablehlo.broadcast_in_dim %12, dims = [0, 1] : (tensor<11x1xf32>) -> tensor<11x130xf32>
    %14 = stablehlo.subtract %0, %13 : tensor<11x130xf32>
    %15 = stablehlo.exponential %14 : tensor<11x130xf32>
    %cst_4 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.reduce(%15 init: %cst_4) applies stablehlo.add across dimensions = [1] : (tensor<11x130xf32>, tensor<f32>) -> tensor<11xf32>
    %17 = stablehlo.sign %16 : tensor<11xf32>
    %18 = stablehlo.abs %16 : tensor<11xf32>
    %19 = stablehlo.log %18 : tensor<11xf32>
    %20 = stablehlo.add %19, %11 : tensor<11xf32>
    %21 = stablehlo.multiply %5, %0 : tensor<11x130xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %22 = stablehlo.reduce(%21 init: %cst_5) applies stablehlo.add across dimensions = [1] : (tensor<11x130xf32>, tensor<f32>) -> tensor<11xf32>
    %23 = stablehlo.subtract %20, %22 : tensor<11xf32>
    %24 = stablehlo.multiply %20, %20 : tensor<11xf32>
    %cst_6 = stablehlo.constant dense<0.00999999977> : tensor<f32>
    %25 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %26 = stablehlo.multiply %25, %24 : tensor<11xf32>
    %27 = stablehlo.add %23, %26 : tensor<11xf32>
    return %27 : tensor<11xf32>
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
