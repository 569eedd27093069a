// input cotangent: normal 0 1
// input q: normal 0 1
// input k: normal 0 1
// input v: normal 0 1
module @jit__lambda attributes {mhlo.num_partitions = 1 : i32, mhlo.num_replicas = 1 : i32} {
  func.func public @main(%arg0: tensor<2x11x3x12xf32>, %arg1: tensor<2x11x3x12xf32>, %arg2: tensor<2x11x1x12xf32>, %arg3: tensor<2x11x1x12xf32>) -> (tensor<2x11x3x12xf32> {jax.result_info = "result[0]"}, tensor<2x11x1x12xf32> {jax.result_info = "result[1]"}, tensor<2x11x1x12xf32> {jax.result_info = "result[2]"}) {
    %0 = stablehlo.broadcast_in_dim %arg2, dims = [0, 1, 2, 4] : (tensor<2x11x1x12xf32>) -> tensor<2x11x1x3x12xf32>
    %1 = stablehlo.reshape %0 : (tensor<2x11x1x3x12xf32>) -> tensor<2x11x3x12xf32>
    %2 = stablehlo.broadcast_in_dim %arg3, dims = [0, 1, 2, 4] : (tensor<2x11x1x12xf32>) -> tensor<2x11x1x3x12xf32>
    %3 = stablehlo.reshape %2 : (tensor<2x11x1x3x12xf32>) -> tensor<2x11x3x12xf32>
    %cst = stablehlo.constant dense<0.288675129> : tensor<f32>
    %4 = stablehlo.broadcast_in_dim %cst, dims = [] : (tensor<f32>) -> tensor<2x11x3x12xf32>
    %5 = stablehlo.multiply %arg1, %4 : tensor<2x11x3x12xf32>
    %6 = stablehlo.dot_general %5, %1, batching_dims = [0, 2] x [0, 2], contracting_dims = [3] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x11x3x12xf32>, tensor<2x11x3x12xf32>) -> tensor<2x3x11x11xf32>
    %cst_0 = stablehlo.constant dense<5.000000e+00> : tensor<f32>
    %7 = stablehlo.broadcast_in_dim %cst_0, dims = [] : (tensor<f32>) -> tensor<2x3x11x11xf32>
    %8 = stablehlo.divide %6, %7 : tensor<2x3x11x11xf32>
    %9 = stablehlo.tanh %8 : tensor<2x3x11x11xf32>
    %cst_1 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %10 = stablehlo.broadcast_in_dim %cst_1, dims = [] : (tensor<f32>) -> tensor<2x3x11x11xf32>
    %11 = stablehlo.subtract %10, %9 : tensor<2x3x11x11xf32>
    %cst_2 = stablehlo.constant dense<5.000000e+00> : tensor<f32>
    %12 = stablehlo.broadcast_in_dim %cst_2, dims = [] : (tensor<f32>) -> tensor<2x3x11x11xf32>
    %13 = stablehlo.multiply %12, %9 : tensor<2x3x11x11xf32>
    %14 = stablehlo.iota dim = 0 : tensor<11xi32>
    %15 = stablehlo.broadcast_in_dim %14, dims = [0] : (tensor<11xi32>) -> tensor<11x1xi32>
    %16 = stablehlo.broadcast_in_dim %14, dims = [1] : (tensor<11xi32>) -> tensor<1x11xi32>
    %17 = stablehlo.broadcast_in_dim %15, dims = [0, 1] : (tensor<11x1xi32>) -> tensor<11x11xi32>
    %18 = stablehlo.broadcast_in_dim %16, dims = [0, 1] : (tensor<1x11xi32>) -> tensor<11x11xi32>
    %19 = stablehlo.subtract %17, %18 : tensor<11x11xi32>
    %c = stablehlo.constant dense<0> : tensor<i32>
    %20 = stablehlo.broadcast_in_dim %c, dims = [] : (tensor<i32>) -> tensor<11x11xi32>
    %21 = stablehlo.compare GE, %19, %20, SIGNED : (tensor<11x11xi32>, tensor<11x11xi32>) -> tensor<11x11xi1>
    %c_3 = stablehlo.constant dense<4> : tensor<i32>
    %22 = stablehlo.broadcast_in_dim %c_3, dims = [] : (tensor<i32>) -> tensor<11x11xi32>
    %23 = stablehlo.compare LT, %19, %22, SIGNED : (tensor<11x11xi32>, tensor<11x11xi32>) -> tensor<11x11xi1>
    %24 = stablehlo.and %21, %23 : tensor<11x11xi1>
    %c_4 = stablehlo.constant dense<0> : tensor<i32>
    %cst_5 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %25 = call @_where(%24, %c_4, %cst_5) : (tensor<11x11xi1>, tensor<i32>, tensor<f32>) -> tensor<11x11xf32>
    %26 = stablehlo.convert %25 : tensor<11x11xf32>
    %27 = stablehlo.broadcast_in_dim %26, dims = [2, 3] : (tensor<11x11xf32>) -> tensor<1x1x11x11xf32>
    %28 = stablehlo.broadcast_in_dim %27, dims = [0, 1, 2, 3] : (tensor<1x1x11x11xf32>) -> tensor<2x3x11x11xf32>
    %29 = stablehlo.add %13, %28 : tensor<2x3x11x11xf32>
    %cst_6 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %30 = stablehlo.reduce(%29 init: %cst_6) applies stablehlo.maximum across dimensions = [3] : (tensor<2x3x11x11xf32>, tensor<f32>) -> tensor<2x3x11xf32>
    %31 = stablehlo.reshape %30 : (tensor<2x3x11xf32>) -> tensor<2x3x11x1xf32>
    %32 = stablehlo.broadcast_in_dim %31, dims = [0, 1, 2, 3] : (tensor<2x3x11x1xf32>) -> tensor<2x3x11x11xf32>
    %33 = stablehlo.compare EQ, %29, %32, FLOAT : (tensor<2x3x11x11xf32>, tensor<2x3x11x11xf32>) -> tensor<2x3x11x11xi1>
    %34 = stablehlo.convert %33 : (tensor<2x3x11x11xi1>) -> tensor<2x3x11x11xf32>
    %cst_7 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %35 = stablehlo.reduce(%34 init: %cst_7) applies stablehlo.add across dimensions = [3] : (tensor<2x3x11x11xf32>, tensor<f32>) -> tensor<2x3x11xf32>
    %cst_8 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %36 = stablehlo.broadcast_in_dim %cst_8, dims = [] : (tensor<f32>) -> tensor<2x3x11xf32>
    %37 = stablehlo.maximum %36, %30 : tensor<2x3x11xf32>
    %38 = stablehlo.compare EQ, %30, %37, FLOAT : (tensor<2x3x11xf32>, tensor<2x3x11xf32>) -> tensor<2x3x11xi1>
    %cst_9 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %39 = stablehlo.broadcast_in_dim %cst_9, dims = [] : (tensor<f32>) -> tensor<2x3x11xf32>
    %cst_10 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %40 = stablehlo.broadcast_in_dim %cst_10, dims = [] : (tensor<f32>) -> tensor<2x3x11xf32>
    %41 = stablehlo.select %38, %39, %40 : tensor<2x3x11xi1>, tensor<2x3x11xf32>
    %cst_11 = stablehlo.constant dense<0xFF800000> : tensor<f32>
    %42 = stablehlo.broadcast_in_dim %cst_11, dims = [] : (tensor<f32>) -> tensor<2x3x11xf32>
    %43 = stablehlo.compare EQ, %42, %37, FLOAT : (tensor<2x3x11xf32>, tensor<2x3x11xf32>) -> tensor<2x3x11xi1>
    %cst_12 = stablehlo.constant dense<2.000000e+00> : tensor<f32>
    %44 = stablehlo.broadcast_in_dim %cst_12, dims = [] : (tensor<f32>) -> tensor<2x3x11xf32>
    %cst_13 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %45 = stablehlo.broadcast_in_dim %cst_13, dims = [] : (tensor<f32>) -> tensor<2x3x11xf32>
    %46 = stablehlo.select %43, %44, %45 : tensor<2x3x11xi1>, tensor<2x3x11xf32>
    %47 = stablehlo.divide %41, %46 : tensor<2x3x11xf32>
    %48 = stablehlo.broadcast_in_dim %37, dims = [0, 1, 2] : (tensor<2x3x11xf32>) -> tensor<2x3x11x1xf32>
    %49 = stablehlo.broadcast_in_dim %48, dims = [0, 1, 2, 3] : (tensor<2x3x11x1xf32>) -> tensor<2x3x11x11xf32>
    %50 = stablehlo.subtract %29, %49 : tensor<2x3x11x11xf32>
    %51 = stablehlo.exponential %50 : tensor<2x3x11x11xf32>
    %cst_14 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %52 = stablehlo.reduce(%51 init: %cst_14) applies stablehlo.add across dimensions = [3] : (tensor<2x3x11x11xf32>, tensor<f32>) -> tensor<2x3x11xf32>
    %53 = stablehlo.broadcast_in_dim %52, dims = [0, 1, 2] : (tensor<2x3x11xf32>) -> tensor<2x3x11x1xf32>
    %54 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<2x3x11x1xf32>) -> tensor<2x3x11x11xf32>
    %55 = stablehlo.divide %51, %54 : tensor<2x3x11x11xf32>
    %56 = stablehlo.multiply %53, %53 : tensor<2x3x11x1xf32>
    %cst_15 = stablehlo.constant dense<1.000000e+00> : tensor<f32>
    %57 = stablehlo.broadcast_in_dim %cst_15, dims = [] : (tensor<f32>) -> tensor<2x3x11x1xf32>
    %58 = stablehlo.divide %57, %56 : tensor<2x3x11x1xf32>
    %59 = stablehlo.dot_general %3, %55, batching_dims = [0, 2] x [0, 1], contracting_dims = [1] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x11x3x12xf32>, tensor<2x3x11x11xf32>) -> tensor<2x3x12x11xf32>
    %60 = stablehlo.transpose %59, dims = [0, 3, 1, 2] : (tensor<2x3x12x11xf32>) -> tensor<2x11x3x12xf32>
    %61 = stablehlo.transpose %arg0, dims = [0, 2, 3, 1] : (tensor<2x11x3x12xf32>) -> tensor<2x3x12x11xf32>
    %62 = stablehlo.dot_general %61, %3, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [3], precision = [DEFAULT, DEFAULT] : (tensor<2x3x12x11xf32>, tensor<2x11x3x12xf32>) -> tensor<2x3x11x11xf32>
    %63 = stablehlo.dot_general %61, %55, batching_dims = [0, 1] x [0, 1], contracting_dims = [3] x [2], precision = [DEFAULT, DEFAULT] : (tensor<2x3x12x11xf32>, tensor<2x3x11x11xf32>) -> tensor<2x3x12x11xf32>
    %64 = stablehlo.transpose %63, dims = [0, 3, 1, 2] : (tensor<2x3x12x11xf32>) -> tensor<2x11x3x12xf32>
    %65 = stablehlo.broadcast_in_dim %58, dims = [0, 1, 2, 3] : (tensor<2x3x11x1xf32>) -> tensor<2x3x11x11xf32>
    %66 = stablehlo.multiply %62, %65 : tensor<2x3x11x11xf32>
    %67 = stablehlo.multiply %66, %51 : tensor<2x3x11x11xf32>
    %cst_16 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %68 = stablehlo.reduce(%67 init: %cst_16) applies stablehlo.add across dimensions = [3] : (tensor<2x3x11x11xf32>, tensor<f32>) -> tensor<2x3x11xf32>
    %69 = stablehlo.reshape %68 : (tensor<2x3x11xf32>) -> tensor<2x3x11x1xf32>
    %70 = stablehlo.negate %69 : tensor<2x3x11x1xf32>
    %71 = stablehlo.broadcast_in_dim %53, dims = [0, 1, 2, 3] : (tensor<2x3x11x1xf32>) -> tensor<2x3x11x11xf32>
    %72 = stablehlo.divide %62, %71 : tensor<2x3x11x11xf32>
    %cst_17 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %73 = stablehlo.reduce(%70 init: %cst_17) applies stablehlo.add across dimensions = [3] : (tensor<2x3x11x1xf32>, tensor<f32>) -> tensor<2x3x11xf32>
    %74 = stablehlo.broadcast_in_dim %73, dims = [0, 1, 2] : (tensor<2x3x11xf32>) -> tensor<2x3x11x11xf32>
    %75 = stablehlo.add %72, %74 : tensor<2x3x11x11xf32>
    %76 = stablehlo.multiply %75, %51 : tensor<2x3x11x11xf32>
    %cst_18 = stablehlo.constant dense<5.000000e+00> : tensor<f32>
    %77 = stablehlo.broadcast_in_dim %cst_18, dims = [] : (tensor<f32>) -> tensor<2x3x11x11xf32>
    %78 = stablehlo.multiply %77, %76 : tensor<2x3x11x11xf32>
    %79 = stablehlo.multiply %78, %11 : tensor<2x3x11x11xf32>
    %80 = stablehlo.multiply %79, %9 : tensor<2x3x11x11xf32>
    %81 = stablehlo.add %79, %80 : tensor<2x3x11x11xf32>
    %cst_19 = stablehlo.constant dense<5.000000e+00> : tensor<f32>
    %82 = stablehlo.broadcast_in_dim %cst_19, dims = [] : (tensor<f32>) -> tensor<2x3x11x11xf32>
    %83 = stablehlo.divide %81, %82 : tensor<2x3x11x11xf32>
    %84 = stablehlo.dot_general %83, %5, batching_dims = [0, 1] x [0, 2], contracting_dims = [2] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x3x11x11xf32>, tensor<2x11x3x12xf32>) -> tensor<2x3x11x12xf32>
    %85 = stablehlo.transpose %84, dims = [0, 2, 1, 3] : (tensor<2x3x11x12xf32>) -> tensor<2x11x3x12xf32>
    %86 = stablehlo.dot_general %83, %1, batching_dims = [0, 1] x [0, 2], contracting_dims = [3] x [1], precision = [DEFAULT, DEFAULT] : (tensor<2x3x11x11xf32>, tensor<2x11x3x12xf32>) -> tensor<2x3x11x12xf32>
    %87 = stablehlo.transpose %86, dims = [0, 2, 1, 3] : (tensor<2x3x11x12xf32>) -> tensor<2x11x3x12xf32>
    %cst_20 = stablehlo.constant dense<0.288675129> : tensor<f32>
    %88 = stablehlo.broadcast_in_dim %cst_20, dims = [] : (tensor<f32>) -> tensor<2x11x3x12xf32>
    %89 = stablehlo.multiply %87, %88 : tensor<2x11x3x12xf32>
    %90 = stablehlo.reshape %64 : (tensor<2x11x3x12xf32>) -> tensor<2x11x1x3x12xf32>
    %cst_21 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %91 = stablehlo.reduce(%90 init: %cst_21) applies stablehlo.add across dimensions = [2, 3] : (tensor<2x11x1x3x12xf32>, tensor<f32>) -> tensor<2x11x12xf32>
    %92 = stablehlo.broadcast_in_dim %91, dims = [0, 1, 3] : (tensor<2x11x12xf32>) -> tensor<2x11x1x12xf32>
    %93 = stablehlo.reshape %85 : (tensor<2x11x3x12xf32>) -> tensor<2x11x1x3x12xf32>
    %cst_22 = stablehlo.constant dense<0.000000e+00> : tensor<f32>
    %94 = stablehlo.reduce(%93 init: %cst_22) applies stablehlo.add across dimensions = [2, 3] : (tensor<2x11x1x3x12xf32>, tensor<f32>) -> tensor<2x11x12xf32>
    %95 = stablehlo.broadcast_in_dim %94, dims = [0, 1, 3] : (tensor<2x11x12xf32>) -> tensor<2x11x1x12xf32>
    return %89, %95, %92 : tensor<2x11x3x12xf32>, tensor<2x11x1x12xf32>, tensor<2x11x1x12xf32>
  }
  func.func private @_where(%arg0: tensor<11x11xi1>, %arg1: tensor<i32>, %arg2: tensor<f32>) -> tensor<11x11xf32> {
    %0 = stablehlo.convert %arg1 : (tensor<i32>) -> tensor<f32>
    %1 = stablehlo.broadcast_in_dim %0, dims = [] : (tensor<f32>) -> tensor<11x11xf32>
    %2 = stablehlo.broadcast_in_dim %arg2, dims = [] : (tensor<f32>) -> tensor<11x11xf32>
    %3 = stablehlo.select %arg0, %1, %2 : tensor<11x11xi1>, tensor<11x11xf32>
    return %3 : tensor<11x11xf32>
  }
}
