// input cotangent: normal 0 1
// input logits: normal 0 3
// input labels: whole 0 129
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<11xf32>, %arg1: tensor<11x130xbf16>, %arg2: tensor<11xi32>) -> (tensor<11x130xbf16> {jax.result_info = "result[0]"}) {
    %0 = stablehlo.convert %arg1 : (tensor<11x130xbf16>) -> tensor<11x130xf32>
    %1 = call @_one_hot(%arg2) : (tensor<11xi32>) -> tensor<11x130xf32>
    %cst = stablehlo.constant dense<0.899999976> : tensor<f32>
    %2 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<11x130xf32>
    %3 = stablehlo.multiply %1, %2 : tensor<11x130xf32>
    %cst_0 = stablehlo.constant dense<7.6923077E-4> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<11x130xf32>
    %5 = stablehlo.add %3, %4 : tensor<11x130xf32>
    %cst_1 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %6 = stablehlo.reduce(%0 init: %cst_1) applies stablehlo.maximum across dimensions = [1] : (tensor<11x130xf32>, tensor<f32>) -> tensor<11xf32>
    %7 = stablehlo.reshape %6 : (tensor<11xf32>) -> tensor<11x1xf32>
    %8 = stablehlo.broadcast_in_dim %7, dims = [0, 1] : (tensor<11x1xf32>) -> tensor<11x130xf32>
    %9 = stablehlo.compare EQ, %0, %8, FLOAT : (tensor<11x130xf32>, tensor<11x130xf32>) -> tensor<11x130xi1>
    %10 = stablehlo.convert %9 : (tensor<11x130xi1>) -> tensor<11x130xf32>
    %cst_2 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %11 = stablehlo.reduce(%10 init: %cst_2) applies stablehlo.add across dimensions = [1] : (tensor<11x130xf32>, tensor<f32>) -> tensor<11xf32>
    %cst_3 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_3, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %13 = stablehlo.maximum %12, %6 : tensor<11xf32>
    %14 = stablehlo.compare EQ, %6, %13, FLOAT : (tensor<11xf32>, tensor<11xf32>) -> tensor<11xi1>
    %cst_4 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %15 = stablehlo.broadcast_in_dim %cst_4, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %cst_5 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %16 = stablehlo.broadcast_in_dim %cst_5, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %17 = stablehlo.select %14, %15, %16 : tensor<11xi1>, tensor<11xf32>
    %cst_6 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %18 = stablehlo.broadcast_in_dim %cst_6, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %19 = stablehlo.compare EQ, %18, %13, FLOAT : (tensor<11xf32>, tensor<11xf32>) -> tensor<11xi1>
    %cst_7 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %20 = stablehlo.broadcast_in_dim %cst_7, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %cst_8 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %21 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %22 = stablehlo.select %19, %20, %21 : tensor<11xi1>, tensor<11xf32>
    %23 = stablehlo.divide %17, %22 : tensor<11xf32>
    %24 = stablehlo.is_finite %13 : (tensor<11xf32>) -> tensor<11xi1>
    %cst_9 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %25 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %26 = stablehlo.select %24, %13, %25 : tensor<11xi1>, tensor<11xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %27 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %28 = stablehlo.broadcast_in_dim %26, dims = [0] : (tensor<11xf32>) -> tensor<11x1xf32>
    %29 = stablehlo.broadcast_in_dim %28, dims = [0, 1] : (tensor<11x1xf32>) -> tensor<11x130xf32>
    %30 = stablehlo.subtract %0, %29 : tensor<11x130xf32>
    %31 = stablehlo.exponential %30 : tensor<11x130xf32>
    %cst_11 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %32 = stablehlo.reduce(%31 init: %cst_11) applies stablehlo.add across dimensions = [1] : (tensor<11x130xf32>, tensor<f32>) -> tensor<11xf32>
    %33 = stablehlo.sign %32 : tensor<11xf32>
    %34 = stablehlo.abs %32 : tensor<11xf32>
    %cst_12 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %35 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %36 = stablehlo.compare GE, %32, %35, FLOAT : (tensor<11xf32>, tensor<11xf32>) -> tensor<11xi1>
    %37 = stablehlo.log %34 : tensor<11xf32>
    %38 = stablehlo.add %37, %26 : tensor<11xf32>
    %39 = stablehlo.multiply %5, %0 : tensor<11x130xf32>
    %cst_13 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %40 = stablehlo.reduce(%39 init: %cst_13) applies stablehlo.add across dimensions = [1] : (tensor<11x130xf32>, tensor<f32>) -> tensor<11xf32>
    %41 = stablehlo.subtract %38, %40 : tensor<11xf32>
    %42 = stablehlo.multiply %38, %38 : tensor<11xf32>
    %cst_14 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %43 = stablehlo.broadcast_in_dim %cst_14, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %44 = stablehlo.multiply %43, %38 : tensor<11xf32>
    %cst_15 = stablehlo.constant dense<0.00999999977> : tensor<f32>
    %45 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %46 = stablehlo.multiply %45, %42 : tensor<11xf32>
    %47 = stablehlo.add %41, %46 : tensor<11xf32>
    %cst_16 = stablehlo.constant dense<0.00999999977> : tensor<f32>
    %48 = stablehlo.broadcast_in_dim %cst_16, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %49 = stablehlo.multiply %48, %arg0 : tensor<11xf32>
    %50 = stablehlo.multiply %49, %44 : tensor<11xf32>
    %51 = stablehlo.negate %arg0 : tensor<11xf32>
    %52 = stablehlo.add %50, %arg0 : tensor<11xf32>
    %53 = stablehlo.broadcast_in_dim %51, dims = [0] : (tensor<11xf32>) -> tensor<11x130xf32>
    %54 = stablehlo.multiply %5, %53 : tensor<11x130xf32>
    %55 = stablehlo.divide %52, %34 : tensor<11xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %56 = stablehlo.broadcast_in_dim %cst_17, dims = [] : (tensor<f32>) -> tensor<11xf32>
    %57 = stablehlo.select %36, %56, %55 : tensor<11xi1>, tensor<11xf32>
    %58 = stablehlo.select %36, %55, %56 : tensor<11xi1>, tensor<11xf32>
    %59 = stablehlo.negate %57 : tensor<11xf32>
    %60 = stablehlo.add %58, %59 : tensor<11xf32>
    %61 = stablehlo.broadcast_in_dim %60, dims = [0] : (tensor<11xf32>) -> tensor<11x130xf32>
    %62 = stablehlo.multiply %61, %31 : tensor<11x130xf32>
    %63 = stablehlo.add %54, %62 : tensor<11x130xf32>
    %64 = stablehlo.convert %63 : (tensor<11x130xf32>) -> tensor<11x130xbf16>
    %c = stablehlo.constant dense<false> : tensor<i1>
    %65 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i1>) -> tensor<11xi1>
    return %64 : tensor<11x130xbf16>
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
